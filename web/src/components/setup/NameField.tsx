import { server } from "../../api/server";
import { t } from "../../lib/messages";
import "./setup.css";

interface Props {
  label?: string;
  limit?: number;
  value: string;
  onChange: (name: string) => void;
}

export function NameField({
  label = t("your-name"),
  limit = server.value?.name_length,
  value,
  onChange,
}: Props) {
  return (
    <label class="field grow">
      <span class="label">{label}</span>
      <input
        class="input"
        placeholder={limit ? t("length-limit", { count: limit }) : undefined}
        maxLength={limit}
        autocomplete="off"
        dir="auto"
        required
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
