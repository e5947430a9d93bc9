interface Props<Name extends string> {
  label: string;
  names: Record<Name, string>;
  chosen: Name | undefined;
  onChoose: (name: Name) => void;
}

/** A row of buttons of which one is pressed. */
export function Tabs<Name extends string>({ label, names, chosen, onChoose }: Props<Name>) {
  return (
    <fieldset class="tabs" aria-label={label}>
      {(Object.keys(names) as Name[]).map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {names[name]}
        </button>
      ))}
    </fieldset>
  );
}
