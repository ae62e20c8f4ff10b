import { TextField } from '../ui/fields';
import { useStored } from '../ui/stored';
import { keepPlayerName, NAME_LENGTH_MAX, playerName } from './playerName';

export function NameField() {
  return (
    <TextField
      label="Your name"
      placeholder={playerName()}
      maxLength={NAME_LENGTH_MAX}
      value={useStored('name') ?? playerName()}
      onChange={keepPlayerName}
    />
  );
}
