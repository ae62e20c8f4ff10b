import { useState } from 'react';
import type { DevTool } from '@/api/protocol';
import { useSession } from '@/game/room/session';

export interface ToolsProps {
  /** Resolves to whether the tool worked. The room's page shows a refusal by itself. */
  run: (tool: DevTool) => Promise<boolean>;
}

function receiptFor(tool: DevTool): string {
  switch (tool.type) {
    case 'inspect':
      return 'The deck and all hands are open.';
    case 'set_supplies':
      return 'The supplies are set.';
    case 'set_cards':
      return 'The cards are set.';
    case 'set_points':
      return 'The points are set.';
    case 'force_dice':
      return tool.dice ? 'The next roll is forced.' : 'The next roll is left to chance.';
    case 'give_turn':
      return 'A new turn has begun.';
    case 'set_setup_step':
      return `The setup is at step ${tool.step + 1}.`;
    case 'skip_setup':
      return 'The rest of the setup is placed.';
    case 'move_warden':
      return tool.to ? 'The Warden has moved.' : 'The Warden is off the board.';
    case 'reset_roll':
      return 'The dice may be rolled again.';
    case 'reset_card_limit':
      return 'Another card may be played in this turn.';
    default:
      return 'Done.';
  }
}

/** The way to use a tool, and what came of the last one: the server's results, or else a receipt. */
export function useTools(): ToolsProps & { report: string[] } {
  const { dev, send } = useSession();
  const [worked, setWorked] = useState<DevTool | null>(null);
  const run = async (tool: DevTool) => {
    const done = await send({ type: 'dev', tool });
    setWorked(done ? tool : null);
    return done;
  };
  if (!worked) return { run, report: [] };
  return { run, report: dev?.findings.length ? dev.findings : [receiptFor(worked)] };
}
