import { Board } from "../board/Board";
import { Hand } from "../cards/Hand";
import { GameLayout } from "../game/GameLayout";

const layout = `** 2S 3S 4S 5S 6S 7S 8S 9S **
6C 5C 4C 3C 2C AH KH QH TH TS
7C AS 2D 3D 4D 5D 6D 7D 9H QS
8C KS 6C 5C 4C 3C 2C 8D 8H KS
9C QS 7C 6H 5H 4H AH 9D 7H AS
TC TS 8C 7H 2H 3H KH TD 6H 2D
QC 9S 9C 8H 9H TH QH QD 5H 3D
KC 8S TC QC KC AC AD KD 4H 4D
AC 7S 6S 5S 4S 3S 2S 2H 3H 5D
** AD KD QD TD 9D 8D 7D 6D **`.split("\n");
export function App() {
  const aim = location.hash === "#aim";
  return (
    <GameLayout
      heading="x"
      bar="bar"
      seats={
        <p>
          a<br />b<br />c
        </p>
      }
      board={
        <Board
          layout={layout}
          rows={[
            "*AAAA....*",
            "..B.....C.",
            "...B..A...",
            "....B.C...",
            ".A...B.C..",
            "A.....BC..",
            "..CA...B..",
            "..A..B....",
            "....C.....",
            "*........*",
          ]}
          colours={["blue", "green", "red"]}
          locked={"b1 c1 d1 e1 c2 d3 e4 f5 g6 h7".split(" ")}
          lines={[
            { side: 0, spaces: ["a1", "e1"] },
            { side: 1, spaces: ["c2", "h7"] },
          ]}
          targets={aim ? ["f7", "b4"] : []}
          options={aim ? [] : ["f7", "b4", "i8", "b9"]}
          winner={aim ? 1 : null}
          staged={aim ? { space: "f7", side: 0 } : null}
          marks={{
            c8: { kind: "last", note: "" },
            i4: { kind: "removed", side: 1, note: "", badge: "2" },
          }}
        />
      }
    >
      <p>
        Your turn
        <br />.
      </p>
      <Hand
        cards={["TH", "JS", "JD", "QC", "2S", "AD", "TS"]}
        selected="TH"
        tradable={["TS"]}
        onPick={() => {}}
      />
    </GameLayout>
  );
}
