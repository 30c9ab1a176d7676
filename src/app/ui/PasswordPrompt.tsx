import { type ReactElement, useState } from "react";
import { TextField } from "./fields.tsx";

export function PasswordPrompt({ onOpen }: { onOpen: (password: string) => void }): ReactElement {
  const [password, setPassword] = useState("");
  return (
    <div className="short">
      <TextField label="The PDF’s password" type="password" value={password} onChange={setPassword} />
      <button type="button" onClick={() => onOpen(password)}>
        Open it
      </button>
    </div>
  );
}
