import { fetchShuffledLayout, server } from "../api/server";
import { inLetters } from "../cards/names";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Toggle";
import { report } from "../ui/toast";

interface Props {
  layout?: string[];
  onChange: (layout: string[] | undefined) => void;
}

export function LayoutField({ layout, onChange }: Props) {
  const standard = server.value?.layout ?? [];
  const shuffle = () => fetchShuffledLayout().then(onChange);
  return (
    <>
      <Toggle
        label="A different board"
        hint="Shuffle the spaces, or copy the board that you own."
        checked={!!layout}
        onChange={(on) => (on ? shuffle().catch(report) : onChange(undefined))}
      />
      {layout && (
        <>
          <textarea
            class="input layout-field"
            aria-label="The board: ten rows of ten cards, with ** for a corner"
            rows={10}
            spellcheck={false}
            defaultValue={layout.join("\n")}
            key={layout.join()}
            onChange={(event) =>
              onChange(event.currentTarget.value.split("\n").map(inLetters).filter(Boolean))
            }
          />
          <div class="row">
            <Button look="small" icon="shuffle" onClick={shuffle}>
              Shuffle again
            </Button>
            <Button look="small" onClick={() => onChange([...standard])}>
              Start from the usual board
            </Button>
          </div>
        </>
      )}
    </>
  );
}
