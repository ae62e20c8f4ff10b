import { archipelago, dunes, gifts, mist } from './steps/voyages';
import { greatWorks } from './steps/greatWorks';
import { seaForts } from './steps/seaForts';
import type { Lesson, Terms } from './steps/step';
import { duel, eightSeats, teams } from './steps/tables';
import { hiddenBank, timeBank } from './steps/banks';
import { weavers } from './steps/weavers';
import type { Topic } from './topics';

const LESSONS: Record<Topic, Lesson> = {
  mist,
  archipelago,
  dunes,
  gifts,
  weavers,
  great_works: greatWorks,
  sea_forts: seaForts,
  duel,
  teams,
  eight_seats: eightSeats,
  hidden_bank: hiddenBank,
  time_bank: timeBank,
};

export const stepsOf = (topic: Topic, terms: Terms) => LESSONS[topic](terms);
