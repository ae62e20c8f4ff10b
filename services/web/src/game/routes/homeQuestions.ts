// The server finds these in the catalogs by their contexts, for search engines.
import { msg } from '@lingui/core/macro';

export const HOME_QUESTIONS = [
  {
    question: msg({
      context: 'page.home.question1',
      message: 'Do I need an account, or an app?',
    }),
    answer: msg({
      context: 'page.home.answer1',
      message:
        'No app, and an account only if the site asks for one. Hexmoot runs in the browser of a computer or a phone: pick a name, and play.',
    }),
  },
  {
    question: msg({ context: 'page.home.question2', message: 'How do I play with friends?' }),
    answer: msg({
      context: 'page.home.answer2',
      message:
        'Create a room and send them its link or its six-character code. A room seats two to eight, and bots can take any seats that are left. The host picks the map and the house rules.',
    }),
  },
  {
    question: msg({
      context: 'page.home.question3',
      message: 'I have never played a game like this. Where do I start?',
    }),
    answer: msg({
      context: 'page.home.answer3',
      message:
        'Read “How to play”, which takes about five minutes, then play against bots. That match has no clock, only legal sites light up, and one sentence always says what to do next.',
    }),
  },
  {
    question: msg({ context: 'page.home.question4', message: 'Are the dice fair?' }),
    answer: msg({
      context: 'page.home.answer4',
      message:
        'Yes, and it can be checked. The server commits to a secret before the match, every player’s browser adds a random text of its own, and all rolls follow from those. The secret is revealed when the match ends.',
    }),
  },
  {
    question: msg({ context: 'page.home.question5', message: 'What if I lose my connection?' }),
    answer: msg({
      context: 'page.home.answer5',
      message:
        'Your seat is kept. The page reconnects by itself, and a reload brings you back to the same decision. A match with no clock waits for you; in one with a clock, moves are made for you until you return.',
    }),
  },
];
