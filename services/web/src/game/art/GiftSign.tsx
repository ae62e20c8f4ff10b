import type { GiftKind } from '@/api/protocol';
import { boardArt } from './boardArt';
import { CardBack, VictoryPoint } from './cards';
import { CREAM, GOLD, INK } from './palette';
import { GLYPHS, Parcel } from './scenarioPieces';

/** A gift's parcel, which shows what is in it. Around the origin, in the board's units. */
export function GiftSign({ kind }: { kind: GiftKind }) {
  if (kind === 'point' || kind === 'card') {
    return (
      <Parcel fill={kind === 'point' ? GOLD : '#d9d0f5'}>
        <g transform="translate(-29 -28) scale(1.2)">
          {kind === 'point' ? <VictoryPoint /> : <CardBack />}
        </g>
      </Parcel>
    );
  }
  const Supply = kind.harbor === 'any' ? undefined : boardArt.supply[kind.harbor];
  return (
    <Parcel fill={CREAM}>
      <g transform="translate(-19 -30) scale(.8)">
        {Supply ? (
          <Supply />
        ) : (
          <path d={GLYPHS.anchor} transform="translate(24 24) scale(1.15)" fill="#0f6b6b" />
        )}
      </g>
      <text y="29" textAnchor="middle" fontSize="24" fontWeight="900" fill={INK}>
        {Supply ? 2 : 3}:1
      </text>
    </Parcel>
  );
}
