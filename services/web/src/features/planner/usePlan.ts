import { useEffect, useState } from 'react';
import { http, request, type Reply } from '@/api/http/http';
import type { MapFile, MapInfo, Setup, SharedMap } from '@/api/protocol';
import { useReply } from '@/api/requests/useReply';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { factsOfFile, mapNamed, sharedIdIn } from '@/game/maps/facts';
import { freshSeed } from '@/game/setup/choices';
import { navigate, useAddress } from '@/ui/history';
import { packMap, unpackMap } from './packedMap';
import { addressOf, completed, queryOf, readAddress, type Plan } from './plan';

export interface Dealt {
  plan: Plan;
  map: MapInfo;
  file?: MapFile;
  setup: Setup;
}

/** A link holds a copy, because the author may change or delete the map. */
async function copyOfShared(id: string): Promise<Reply<string>> {
  const reply = await request<SharedMap>(`/maps/${id}`);
  return reply.ok ? { ok: true, value: await packMap(reply.value.file) } : reply;
}

/** Anybody can write a link, so its map is checked as a file would be. */
async function checkPacked(packed: string): Promise<Reply<MapFile>> {
  const unpacked = await unpackMap(packed);
  return unpacked.ok ? http.checkMapFile(unpacked.value) : unpacked;
}

/** The plan in the address, the setup that it gives, and the way to another. */
export function usePlan() {
  const address = useAddress();
  const asked = readAddress(address);
  const builtIn = useBuiltInMaps();
  const [spareSeed] = useState(freshSeed);

  const sharedId = sharedIdIn(asked.map);
  const shared = useReply(sharedId, copyOfShared);
  const packed = asked.file ?? (shared.pending ? undefined : shared.value);
  const checked = useReply(packed, checkPacked);
  const file = checked.pending ? undefined : checked.value;
  const map = asked.file || sharedId ? file && factsOfFile(file) : mapNamed(asked.map, builtIn);
  const plan = map && completed({ ...asked, file: packed }, map, spareSeed);
  const wholeAddress = plan && addressOf(plan);

  const dealt = useReply<Dealt>(wholeAddress, async () => {
    if (!plan) throw new Error('Only a plan has an address');
    const reply = await http.setup(queryOf(plan), file && JSON.stringify(file));
    return reply.ok ? { ok: true, value: { plan, map, file, setup: reply.value } } : reply;
  });

  useEffect(() => {
    if (wholeAddress && wholeAddress !== address) {
      navigate(wholeAddress, { replace: true, keepScroll: true });
    }
  }, [address, wholeAddress]);

  const failed = [checked, shared].find(({ refusal }) => refusal) ?? dealt;
  return {
    plan,
    map,
    /** While the next one is awaited, the one before. */
    dealt: failed.refusal ? undefined : dealt.value,
    pending: !failed.refusal && (!plan || dealt.pending),
    refusal: failed.refusal,
    retry: failed.retry,
    change: (change: Partial<Plan>, onMap = map) => {
      if (!onMap) return;
      navigate(addressOf(completed({ ...asked, ...change }, onMap, spareSeed)), {
        keepScroll: true,
      });
    },
  };
}
