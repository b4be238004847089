import { toasts } from "./toast";
import "./Toasts.css";

/** Rendered by the app, and again by each dialog, since nothing outside one can lie over it. */
export function Toasts() {
  return (
    <div class="toasts" role="status" aria-atomic="false">
      {toasts.value.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
