import { keepPlayerName, NAME_LENGTH_MAX, playerName } from '@/api/account/playerName';
import { useAccount } from '@/api/account/session';
import { TextField } from '@/ui/fields';
import { useStored } from '@/ui/stored';

export function NameField() {
  const account = useAccount();
  const typed = useStored('name');
  if (account)
    return (
      <TextField label="Playing as" value={account.user.name} disabled onChange={keepPlayerName} />
    );
  return (
    <TextField
      label="Your name"
      placeholder={playerName()}
      maxLength={NAME_LENGTH_MAX}
      value={typed ?? playerName()}
      onChange={keepPlayerName}
    />
  );
}
