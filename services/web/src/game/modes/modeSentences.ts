// Apart from the names, so that the first page does not load them.
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { RoomMode } from '@/api/protocol';

const SENTENCES: Record<RoomMode, MessageDescriptor> = {
  classic: msg`Settle one island, trade with your rivals, and race them to the target.`,
  shores: msg`Build Ships, and sail to islets for Gold and extra points.`,
  siege: msg`Build Guards and play Boons, while the Horde closes in on everybody.`,
  duel: msg`One against one on a fast clock, with balanced dice and no trade.`,
  teams: msg`Two teams share their hands and supplies, and win together.`,
  eight_seats: msg`The base game for a crowd, on an island twice the size.`,
  mist: msg`Sail into the mist, and be the first to find what it hides.`,
  archipelago: msg`Start on any island, and earn points for each other one that you settle.`,
  dunes: msg`Cross the desert or sail around it, to the rich land beyond.`,
  gifts: msg`Send Ships to the islets for points, cards and harbors.`,
  weavers: msg`Link your Ships to the villages, whose cloth is worth points.`,
  great_works: msg`Claim a great Work, and finish its four stages first.`,
  sea_forts: msg`Arm your Ships, brave the fleet, and take back your Fort.`,
};

export const modeSentence = (mode: RoomMode) => t(SENTENCES[mode]);
