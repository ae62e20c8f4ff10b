import { useEffect, useState } from 'react';
import { navigate, useAddress } from '../app/navigation';
import { http, request } from '../connection/http';
import { useBuiltInMaps } from '../maps/builtIn';
import { factsOfFile, mapNamed, sharedIdIn } from '../maps/facts';
import type { MapFile, MapInfo, Setup, SharedMap } from '../protocol';
import { freshSeed } from '../setup/choices';
import { addressOf, completed, queryOf, readAddress, type Plan } from './plan';
import { useReply } from './useReply';

export interface Dealt {
  plan: Plan;
  map: MapInfo;
  file?: MapFile;
  setup: Setup;
}

/** The plan in the address, the setup that it gives, and the way to another. */
export function usePlan() {
  const address = useAddress();
  const asked = readAddress(address);
  const builtIn = useBuiltInMaps();
  const [spareSeed] = useState(freshSeed);

  // Anybody can write a link, so its map is checked as a file would be.
  const checked = useReply(asked.file, (text) => http.checkMapFile(new Blob([text])));
  const file = checked.pending ? undefined : checked.value;
  const shared = useReply(sharedIdIn(asked.map), (id) => request<SharedMap>(`/maps/${id}`));
  const known = shared.value ? [...builtIn, shared.value.info] : builtIn;
  const map = asked.file ? file && factsOfFile(file) : mapNamed(asked.map, known);
  const plan = map && completed(asked, map, spareSeed);
  const wholeAddress = plan && addressOf(plan);

  const dealt = useReply<Dealt>(wholeAddress, async () => {
    if (!plan) throw new Error('Only a plan has an address');
    const reply = await http.setup(queryOf(plan), plan.file);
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
