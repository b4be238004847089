import { useState } from "preact/hooks";
import type { Options } from "../../api/types";
import { IconButton } from "../../ui/IconButton";
import { lazy } from "../lazy";

const Rules = lazy((screens) => screens.Rules);

export function RulesButton(props: { rules?: Options; needed?: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label="The rules" onClick={() => setOpen(true)} />
      {open && <Rules {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
