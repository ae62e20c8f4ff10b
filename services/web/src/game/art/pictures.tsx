// The game's drawings, set among text.
import type { Colour, Supply } from '@/api/protocol';
import { Picture, type Sized } from '@/ui/Picture';
import { art, type PicturedCard, type PieceKind } from './manifest';

export function SupplyPicture({ supply, ...rest }: Sized & { supply: Supply }) {
  const Drawing = art.supply[supply];
  return (
    <Picture {...rest}>
      <Drawing />
    </Picture>
  );
}

export function CardPicture({ card, ...rest }: Sized & { card: PicturedCard }) {
  const Drawing = art.card[card];
  return (
    <Picture {...rest}>
      <Drawing />
    </Picture>
  );
}

export function PiecePicture({
  piece,
  colour,
  ...rest
}: Sized & { piece: PieceKind; colour: Colour }) {
  const Drawing = art.piece[piece];
  return (
    <Picture viewBox="-38 -42 76 76" {...rest}>
      <g transform={piece === 'trail' ? 'translate(0 -4) rotate(-35)' : undefined}>
        <Drawing paint={art.paint[colour]} />
      </g>
    </Picture>
  );
}

export function WardenPicture(props: Sized) {
  return (
    <Picture viewBox="-46 -46 92 92" {...props}>
      <art.Warden />
    </Picture>
  );
}

export function DiePicture({ face, red, ...rest }: Sized & { face: number; red?: boolean }) {
  return (
    <Picture {...rest}>
      <art.Die face={face} red={red} />
    </Picture>
  );
}

/** A player's colour with the mark that their pieces carry. */
export function ColourBadge({ colour, ...rest }: Sized & { colour: Colour }) {
  const { fill, contrast, mark, line = 'var(--ink)' } = art.paint[colour];
  return (
    <Picture viewBox="-13 -13 26 26" {...rest}>
      <path
        d="M0-11 9.5-5.5v11L0 11l-9.5-5.5v-11Z"
        fill={fill}
        stroke={line}
        strokeOpacity=".6"
        strokeWidth="1.5"
        strokeLinejoin="round"
      />
      <path d={mark} transform="scale(.85)" fill={contrast} />
    </Picture>
  );
}
