import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/messages";
import { Button } from "../../ui/Button";
import type { Answer } from "./useAnswer";

const USUAL_WAIT = 2500;

interface Props {
  answer: Answer<unknown>;
  /** The answer needs the engine, which is compiled on a first run. */
  compiled?: boolean;
  children: string;
}

/** Stands in for an answer that is on its way, or was refused. */
export function Pending({ answer, compiled, children }: Props) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), USUAL_WAIT);
    return () => clearTimeout(timer);
  }, []);
  if (!answer.error) {
    return (
      <p class="muted" role="status">
        {compiled && late ? t("coach-warming-up") : children}
      </p>
    );
  }
  return (
    <div class="row">
      <p class="refusal" role="alert">
        {answer.error}
      </p>
      <Button look="small" onClick={answer.retry}>
        {t("coach-ask-again")}
      </Button>
    </div>
  );
}
