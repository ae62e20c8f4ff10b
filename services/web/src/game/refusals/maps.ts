import { msg, plural, t } from '@lingui/core/macro';
import type { Hex, MapError } from '@/api/protocol';
import type { ByReason } from './sentences';

const at = (hex: Hex) => `[${hex.join()}]`;

/** What is wrong with a map file. A `place` and a `field` are spelled as in the file. */
export const MAP_FAULTS: ByReason<MapError> = {
  unreadable: ({ detail }) => t`That map cannot be used: ${detail}.`,
  newer_format: ({ format }) => t`That map has format ${format}, which is newer than this server.`,
  not_text: msg`That file is not text in UTF-8, or in UTF-16 with a byte order mark.`,
  empty: msg`The file is empty.`,
  several_objects: ({ count }) => t`That file holds ${count} JSON objects, and a map is one.`,
  not_an_object: msg`A map is a JSON object with a list of "hexes".`,
  too_many_hexes: ({ hexes, most }) => t`That map has ${hexes} hexes, and the limit is ${most}.`,
  long_name: ({ most }) => t`The name of a map or a region can have up to ${most} characters.`,
  out_of_range: ({ field, least, most }) => t`In a map, "${field}" must be ${least} to ${most}.`,
  too_few_sites: ({ seats }) =>
    t`That map has too few sites for ${seats} seats: each needs room at home for its starting Camps, with none next to another.`,
  barren: msg`On that map, no hex where Camps start can yield supplies.`,
  empty_region: ({ region }) => t`No land is in the region "${region}".`,
  pool_size: ({ place, given, wanted }) => t`There must be ${wanted} in ${place}, not ${given}.`,
  pool_number: ({ place, number }) =>
    t`${place} includes ${number}, but a number is from 2 to 12 and not 7.`,
  not_in_pool: ({ place, item }) => t`The map has more "${item}" than there are in ${place}.`,
  sea_in_pool: ({ place }) =>
    t`${place} includes sea, mist or barren land, which are never dealt: give them to each hex.`,
  no_room_for_deserts: ({ place }) =>
    t`${place} has more deserts than there are open hexes with no number.`,
  no_room_for_harbor: ({ index }) =>
    t`The main island’s coast has no room for harbor ${{ number: index + 1 }}.`,
  warden_number: ({ number }) =>
    t`The Warden starts on the number ${number}, but a number is from 2 to 12 and not 7.`,
  size: ({ hexes }) =>
    plural(hexes, { 0: 'That map has no hexes.', other: 'A board cannot have # hexes.' }),
  far_hex: ({ hex }) => t`Hex ${{ hex: at(hex) }} is too far from the centre.`,
  repeated_hex: ({ hex }) => t`Hex ${{ hex: at(hex) }} is listed twice.`,
  bad_number: ({ hex }) =>
    t`Hex ${{ hex: at(hex) }} yields supplies, so it needs a number from 2 to 12 other than 7.`,
  number_on_barren_hex: ({ hex }) =>
    t`Hex ${{ hex: at(hex) }} yields nothing, so it takes no number.`,
  harbor_off_coast: ({ edge }) =>
    t`The harbor at ${edge} needs land on one side and water on the other.`,
  crowded_harbor: ({ edge }) => t`The harbor at ${edge} shares a corner with another.`,
  warden_off_land: ({ hex }) => t`The Warden starts at ${{ hex: at(hex) }}, which is not land.`,
  pirate_off_water: ({ hex }) =>
    t`The Pirate starts at ${{ hex: at(hex) }}, which is not water on a map with sea.`,
  home_off_land: ({ hex }) =>
    t`Hex ${{ hex: at(hex) }} is marked as home, but is not land that can be built on.`,
  island_points: ({ most }) => t`An island can give up to ${most} points.`,
  scenario_without_sea: msg`A scenario needs a map with sea.`,
  too_many_marks: ({ most }) => t`A scenario can have up to ${most} marks of a kind.`,
  mist_pool: msg`The pool under the mist needs one terrain for each hex of mist, and one token for each terrain that yields.`,
  mist_at_home: ({ hex }) =>
    t`The mist at ${{ hex: at(hex) }} touches home. Put sea between the two.`,
  bad_gift: ({ edge }) =>
    t`The gift at ${edge} needs an edge of its own, where a Ship can go and a Trail cannot.`,
  bad_village: ({ corner }) =>
    t`The village at ${corner} needs a corner of its own on barren land, and a number from 2 to 12 other than 7.`,
  too_few_villages: ({ least }) => t`Weavers needs at least ${least} villages.`,
  mark_off_land: ({ corner }) =>
    t`The marked corner ${corner} is not on land that can be built on.`,
  bad_lane: ({ number }) =>
    t`Lane ${number} must lead over water from its Camp, by a landing away from home, to its Fort, and keep clear of the other lanes.`,
  bad_fleet: msg`The fleet needs a loop of sea hexes, each next to the one before.`,
};
