import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { report } from "./toast";

interface Props {
  class?: string;
  /** While a promise from it is pending, the form is not sent again; a failure is shown. */
  onSubmit: () => unknown;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: Props) {
  const busy = useRef(false);
  async function submit(event: Event) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      await onSubmit();
    } catch (error) {
      report(error);
    }
    busy.current = false;
  }
  return <form {...rest} onSubmit={submit} />;
}
