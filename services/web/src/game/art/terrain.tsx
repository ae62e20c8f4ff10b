// Each scene fills a pointy-top hex of radius 100 around the origin, and keeps clear of the
// number token below its centre.

interface Spot {
  x: number;
  y: number;
  scale?: number;
}

const place = ({ x, y, scale = 1 }: Spot) => `translate(${x} ${y}) scale(${scale})`;

function Pine(spot: Spot) {
  return (
    <g transform={place(spot)}>
      <ellipse cy="1" rx="13" ry="4" fill="#1d4d31" opacity=".35" />
      <path d="M-2.5-8h5v9h-5Z" fill="#63422a" />
      <path d="M0-44 9-30H5l9 12H9l9 12h-36l9-12h-5l9-12h-4Z" fill="#2f7a48" />
      <path d="M0-44 9-30H5l9 12H9l9 12H0Z" fill="#1f5c38" />
    </g>
  );
}

function Oak(spot: Spot) {
  return (
    <g transform={place(spot)}>
      <ellipse cy="1" rx="12" ry="4" fill="#1d4d31" opacity=".35" />
      <path d="M-2.5-12h5V1h-5Z" fill="#63422a" />
      <path d="M-8-9a9 9 0 0 1-4-16 12 12 0 0 1 24 0A9 9 0 0 1 8-9Z" fill="#8cc464" />
      <path d="M12-25A9 9 0 0 1 8-9H-6q16-3 18-16Z" fill="#6aa650" />
    </g>
  );
}

export function Forest() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#5aa565" />
      <path d="M-100-14q50-26 100-10t100-8v132h-200Z" fill="#4d985b" />
      <path d="M-100 44q60-18 110 4t90-6v58h-200Z" fill="#428a52" />
      <Pine x={-22} y={-36} scale={0.85} />
      <Pine x={24} y={-36} scale={0.85} />
      <Oak x={-46} y={-20} />
      <Pine x={2} y={-20} scale={1.1} />
      <Oak x={42} y={-18} scale={0.95} />
      <Pine x={-58} y={14} scale={0.9} />
      <Pine x={58} y={16} />
      <Pine x={-48} y={50} scale={0.8} />
      <Oak x={50} y={50} scale={0.8} />
    </>
  );
}

function BrickStack(spot: Spot) {
  return (
    <g transform={place(spot)}>
      <ellipse cy="1" rx="20" ry="4" fill="#7c351c" opacity=".3" />
      <path
        d="M-16-8H0v8h-16ZM0-8h16v8H0ZM-8-16H8v8H-8Z"
        fill="#a63f22"
        stroke="#f6cba4"
        strokeWidth="1.5"
        strokeLinejoin="round"
      />
    </g>
  );
}

export function ClayPits() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#eaa877" />
      <path d="M-78-6l12-34h22l8-24h36l8 20h14L34-6Z" fill="#c8683c" />
      <path d="M0-64l8 20h14L34-6H4l-8-32Z" fill="#ad502c" />
      <path
        d="M-42-46h34M-68-28h60M-40-17h34"
        stroke="#e2905e"
        strokeWidth="3"
        strokeLinecap="round"
      />
      <path d="M-100-6q50-10 100-4t100-4v114h-200Z" fill="#dc8853" />
      <path d="M-100 50q50-14 100 4t100-8v54h-200Z" fill="#cd7645" />
      <path
        d="M46-48q-6-6 0-10t0-10"
        fill="none"
        stroke="#fbe6d0"
        strokeWidth="4"
        strokeLinecap="round"
      />
      <path d="M26-6q0-24 15-29v-9h10v9q15 5 15 29Z" fill="#8f3d22" />
      <path d="M39-6v-8a7 7 0 0 1 14 0v8Z" fill="#ffc85c" />
      <BrickStack x={-56} y={32} />
      <BrickStack x={56} y={40} scale={0.9} />
    </>
  );
}

function Sheep(spot: Spot) {
  return (
    <g transform={place(spot)}>
      <ellipse cy="1" rx="15" ry="3.5" fill="#46762c" opacity=".35" />
      <path d="M-7-8V0M6-8V0" stroke="#3d3a3a" strokeWidth="3" strokeLinecap="round" />
      <path
        d="M-10-7a6 6 0 0 1-2-11 7 7 0 0 1 10-5 7 7 0 0 1 11 2 7 7 0 0 1 2 13A8 8 0 0 1 0-6a8 8 0 0 1-10-1Z"
        fill="#fffdf5"
      />
      <path d="M9-20q8-4 11 5 1 6-5 5-5-2-6-10Z" fill="#3d3a3a" />
    </g>
  );
}

export function Pasture() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#c1df86" />
      <path d="M-100-30q50-44 110-18t90-6v154h-200Z" fill="#aed572" />
      <path d="M-100 4q60-6 110-18t90 10v104h-200Z" fill="#9cc962" />
      <path d="M-100 44q50-8 100 12t100-10v54h-200Z" fill="#8bbc56" />
      <path
        d="M-22-66v14M-8-66v15M6-62v14M20-58v14M-26-61q24-2 50 9"
        fill="none"
        stroke="#93693f"
        strokeWidth="3"
        strokeLinecap="round"
      />
      <Sheep x={-36} y={-16} scale={1.15} />
      <Sheep x={30} y={-16} />
      <Sheep x={-60} y={36} scale={0.8} />
      <path
        d="m50 24-3-7m7 7v-9m4 9 3-7M48 48l-3-6m7 6v-8m4 8 3-6"
        stroke="#5f9638"
        strokeWidth="2.5"
        strokeLinecap="round"
      />
    </>
  );
}

function Ear(spot: Spot) {
  return (
    <g transform={place(spot)}>
      <path d="M0 0v-28" stroke="#9a6a14" strokeWidth="2" strokeLinecap="round" />
      {[-8, -16, -24].map((y) => (
        <path key={y} d={`M0 ${y}q-8-1-7-9 7 1 7 9q8-1 7-9-7 1-7 9`} fill="#ae7717" />
      ))}
      <path d="M0-26q-5-6 0-12 5 6 0 12" fill="#ae7717" />
    </g>
  );
}

export function Fields() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#f8de8b" />
      <path d="M-100-22q60-26 110-12t90-2v136h-200Z" fill="#f2c957" />
      <path
        d="M-100-4q60-26 110-12t90-2M-100 16q60-26 110-12t90-2M-100 36q60-26 110-12t90-2M-100 56q60-26 110-12t90-2M-100 76q60-26 110-12t90-2M-100 96q60-26 110-12t90-2"
        fill="none"
        stroke="#e4b23e"
        strokeWidth="7"
      />
      <path d="m10-18 4-30h16l4 30Z" fill="#fff6df" />
      <path d="M24-48h6l4 30h-9Z" fill="#e3d2a8" />
      <path d="m12-47 10-11 10 11ZM18-18v-9h6v9Z" fill="#a5502e" />
      <path
        d="m22-48-17-13-4 6Zl13-17 6 4Zl17 13 4-6ZL9-31l-6-4Z"
        fill="#7d5630"
        stroke="#7d5630"
        strokeWidth="2"
        strokeLinejoin="round"
      />
      <Ear x={-46} y={-12} />
      <Ear x={-28} y={-18} scale={1.1} />
      <Ear x={-62} y={36} scale={0.9} />
      <Ear x={-47} y={46} scale={0.9} />
      <Ear x={49} y={46} scale={0.9} />
      <Ear x={63} y={32} scale={0.9} />
    </>
  );
}

function Peak(spot: Spot) {
  return (
    <g transform={place(spot)}>
      <path d="M0-56 40 0h-80Z" fill="#8492a4" />
      <path d="M0-56 40 0H10L2-18l4-12Z" fill="#627084" />
      <path d="m0-56 14 20-7-2-4 7-6-8-11 3Z" fill="#f7fafc" />
    </g>
  );
}

function Boulders(spot: Spot) {
  return (
    <g transform={place(spot)}>
      <path d="m-16 0 3-13 10-6 10 7L9 0Z" fill="#ccd5df" />
      <path d="m-3-19 10 7L9 0H-2ZM6 0l3-8 7-1 4 9Z" fill="#6c7a8d" />
    </g>
  );
}

export function Mountains() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#c2cdd9" />
      <Peak x={-44} y={2} scale={0.9} />
      <Peak x={46} y={2} scale={0.85} />
      <Peak x={0} y={0} scale={1.3} />
      <path d="M-100 2q50-12 100-6t100 2v102h-200Z" fill="#a3b0bf" />
      <path d="M-100 48q50-10 100 6t100-8v54h-200Z" fill="#93a1b2" />
      <Boulders x={-58} y={36} />
      <Boulders x={54} y={42} scale={0.85} />
    </>
  );
}

function Cactus(spot: Spot) {
  return (
    <g transform={place(spot)} fill="none" stroke="#6c9560" strokeLinecap="round">
      <path d="M0 0v-30" strokeWidth="8" />
      <path d="M0-10q-11 0-11-12M0-15q11 0 11-11" strokeWidth="5.5" />
    </g>
  );
}

export function Desert() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#eedfbb" />
      <circle cx="22" cy="-50" r="14" fill="#fff6dc" />
      <path d="M-100-6q40-10 66-34Q10-6 100-26v126h-200Z" fill="#dfc795" />
      <path d="M-100 30Q0 30 44 0q26 18 56 20v80h-200Z" fill="#d2b67f" />
      <path d="M-100 50q60-4 100 12t100-4v42h-200Z" fill="#c5a66d" />
      <Cactus x={-52} y={24} />
      <Cactus x={52} y={44} scale={0.7} />
    </>
  );
}

function Nugget(spot: Spot) {
  return (
    <g transform={place(spot)} stroke="#3a2410" strokeWidth="1.5" strokeLinejoin="round">
      <path d="m-15 0-2-12 10-10 14 2 10 11-4 9Z" fill="#ffc928" />
      <path d="m-17-12 10-10 14 2-7 10Z" fill="#fff0a6" />
      <path d="m0-10 7-10 10 11-4 9H2Z" fill="#e39a0b" />
    </g>
  );
}

function Glint(spot: Spot) {
  return <path transform={place(spot)} d="M0-9q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9Z" fill="#fff8d2" />;
}

/** Dark rock, so that it is never taken for the yellow of Grain. */
export function GoldSeam() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#6b5468" />
      <path d="m-100 0 30-34 24 8 30-40 30 10 22 26 24-8 40 38v100h-200Z" fill="#4c3b50" />
      <path d="M-100 40q50-14 100 4t100-8v64h-200Z" fill="#3e3044" />
      <path
        d="m-90-2 26 6 20-12M90 0 66 8 46-4M-30 80l24-14 30 10"
        fill="none"
        stroke="#f4c152"
        strokeWidth="5"
        strokeLinejoin="round"
      />
      <Nugget x={-24} y={-18} />
      <Nugget x={26} y={-18} scale={1.1} />
      <Nugget x={0} y={-30} scale={1.45} />
      <Nugget x={-56} y={40} scale={0.9} />
      <Nugget x={56} y={42} scale={0.8} />
      <Glint x={-40} y={-50} />
      <Glint x={34} y={-56} scale={0.8} />
      <Glint x={60} y={-24} scale={0.6} />
    </>
  );
}

/** Dull and bare, so that it is never taken for Stone or a desert. */
export function Barren() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="#968d78" />
      <path d="m-100-8 44-26 36 12 40-24 80 34v112h-200Z" fill="#857c69" />
      <path d="m-100 44 70-16 56 18 74-12v66h-200Z" fill="#756d5d" />
      <path
        d="m-62 6 18 8 4 14m-4-14 16-6M22 56l14 8 16-6M30 16v-26l-10-12m10 20 12-12 2-10"
        fill="none"
        stroke="#524b3f"
        strokeWidth="3.5"
        strokeLinecap="round"
      />
    </>
  );
}

function Cloud({ fill, ...spot }: Spot & { fill: string }) {
  return (
    <path
      transform={place(spot)}
      d="M-40 14a14 14 0 0 1 2-28 22 22 0 0 1 40-8 17 17 0 0 1 28 10 13 13 0 0 1 8 26Z"
      fill={fill}
    />
  );
}

export function Mist() {
  return (
    <>
      <path d="M-100-100h200v200h-200Z" fill="var(--mist-deep)" />
      <Cloud x={14} y={-42} scale={1.2} fill="var(--mist)" />
      <Cloud x={-52} y={-2} scale={1.1} fill="var(--mist)" />
      <Cloud x={58} y={26} scale={1.1} fill="var(--mist)" />
      <Cloud x={-14} y={62} scale={1.2} fill="var(--mist)" />
      <Cloud x={2} y={12} fill="var(--mist-light)" />
    </>
  );
}

/** Only the swell: the water itself shows through from under the board. */
export function Sea() {
  return (
    <path
      d="M-46-22q9 9 18 0 9 9 18 0 9 9 18 0M-4 24q9 9 18 0 9 9 18 0"
      fill="none"
      stroke="#fff"
      strokeOpacity=".3"
      strokeWidth="4"
      strokeLinecap="round"
    />
  );
}
