import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { send } from '@/api/http/http';
import type { MapFile, MapInfo, MapName, Ruleset, Setup } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { checkMap, factsOfFile, mapNamed, sharedIdIn } from '@/game/maps/facts';
import { freshSeed } from '@/game/setup/choices';
import { navigate, useAddress } from '@/ui/history';
import { packMap, unpackMap } from './packedMap';
import { addressOf, completed, queryOf, readAddress, type Plan } from './plan';

export interface Dealt {
  plan: Plan;
  map: MapInfo;
  file?: MapFile;
  setup: Setup;
  /** Only where a table needs more than the board and the usual box. */
  rules?: Ruleset;
}

const USUAL_BOX_SEATS = 6;

/** A link holds a copy, because the author may change or delete the map. */
const copyOfShared = async (id: number) =>
  packMap((await send('get', '/maps/{id}', { params: { path: { id } } })).file);

/** The built-in map whose rules a setup is played by, unless those are the usual ones. */
function ruledLike(setup: Setup): MapName | undefined {
  if (setup.scenario) return setup.scenario.name;
  if (setup.seats > USUAL_BOX_SEATS) return 'huge';
  return setup.home || setup.island_points !== undefined ? 'shores56' : undefined;
}

async function deal(plan: Plan, map: MapInfo, file?: MapFile): Promise<Dealt> {
  const params = { query: queryOf(plan) };
  const setup = await (file
    ? send('post', '/setups', { params, body: file })
    : send('get', '/setups', { params }));
  const like = ruledLike(setup);
  const query = { map: like, seats: plan.seats };
  const rules = like ? await send('get', '/ruleset', { params: { query } }) : undefined;
  return { plan, map, file, setup, rules };
}

/** The plan in the address, the setup that it gives, and the way to another. */
export function usePlan() {
  const address = useAddress();
  const limits = useLimits();
  const asked = readAddress(address, limits?.seed_chars);
  const builtIn = useBuiltInMaps();
  const [spareSeed] = useState(freshSeed);

  const sharedId = sharedIdIn(asked.map);
  const shared = useLoaded(
    ['/maps/{id}', sharedId, 'packed'],
    () => copyOfShared(Number(sharedId)),
    { enabled: !!sharedId, gcTime: 0 },
  );
  const packed = asked.file ?? shared.value;
  // Anybody can write a link, so its map is checked as a file would be.
  const checked = useLoaded(
    ['/map-files', packed],
    async () => checkMap(await unpackMap(packed ?? '')),
    { ...FOREVER, enabled: !!packed },
  );
  const file = checked.value;
  const map = asked.file || sharedId ? file && factsOfFile(file) : mapNamed(asked.map, builtIn);
  const plan = limits && map && completed({ ...asked, file: packed }, map, spareSeed);
  const wholeAddress = plan && addressOf(plan);

  const dealt = useLoaded(
    ['/setups', wholeAddress],
    plan ? () => deal(plan, map, file) : undefined,
    { ...FOREVER, placeholderData: keepPreviousData },
  );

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
    retry: failed.reload,
    change: (change: Partial<Plan>, onMap = map) => {
      if (!onMap) return;
      navigate(addressOf(completed({ ...asked, ...change }, onMap, spareSeed)), {
        keepScroll: true,
      });
    },
  };
}
