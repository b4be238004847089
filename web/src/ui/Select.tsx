interface Props<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}

/** A label and a drop-down list, on one line. */
export function Select<const T>({ label, value, options, onChange }: Props<T>) {
  return (
    <label class="select">
      <span class="label">{label}</span>
      <select
        class="input"
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => {
          const chosen = options[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
