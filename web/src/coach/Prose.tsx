import { CardText } from "../cards/Card";

const SUITS: Record<string, string> = { "♠": "S", "♥": "H", "♣": "C", "♦": "D" };

/** A sentence, with each card that it names (10♥) drawn as one. */
export function Prose({ children }: { children: string }) {
  return (
    <>
      {children.split(/((?:10|[2-9JQKA])[♠♥♣♦])/).map((part, index) => {
        if (index % 2 === 0) return part;
        const card = part.slice(0, -1).replace("10", "T") + SUITS[part.slice(-1)];
        return <CardText key={index} card={card} />;
      })}
    </>
  );
}
