import pytest

from sequence_game import Rules, RulesError
from sequence_game.cli._shared import read_rules


def test_rules_are_read_as_people_type_them():
    typed = ["manual-draw", "Hand_Size = 5", "lock=FIVE", "full_board_draws=Yes", "wild_jacks=h s"]
    assert read_rules(typed) == Rules(
        manual_draw=True, hand_size=5, lock="five", full_board_draws=True, wild_jacks="HS"
    )


def test_a_seed_fixes_a_shuffled_layout_and_a_file_can_hold_it(tmp_path):
    rules = read_rules(["layout=shuffled"], 1)
    assert rules == read_rules(["layout=Shuffled"], 1) != read_rules(["layout=shuffled"], 2)
    file = tmp_path / "board.txt"
    file.write_bytes(("\r\n".join(rules.layout).lower() + "\r\n\r\n").encode("utf-8-sig"))
    assert read_rules([f"layout={file}"]) == rules


@pytest.mark.parametrize("setting", ["hand_size", "hand_size=9", "layout", "lock=[[["])
def test_a_bad_rule_is_refused(setting):
    with pytest.raises(RulesError, match=setting.split("=")[0]):
        read_rules([setting])


@pytest.mark.parametrize("gap", [",", ";", "\t"])
def test_a_layout_from_a_spreadsheet(gap, tmp_path):
    rules = read_rules(["layout=shuffled"], 1)
    rows = [gap.join(f'"{card}"' for card in row.split()) for row in rules.layout]
    (tmp_path / "board.csv").write_text("\n".join([*rows, gap * 9]))
    assert read_rules([f"layout={tmp_path / 'board.csv'}"]) == rules
