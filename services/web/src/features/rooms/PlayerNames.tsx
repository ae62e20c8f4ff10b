export function PlayerNames({ names }: { names: string[] }) {
  return (
    <span>
      {names.map((name, index) => (
        <span key={index}>
          {index > 0 && ', '}
          <bdi>{name}</bdi>
        </span>
      ))}
    </span>
  );
}
