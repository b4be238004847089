var e=`browser-too-old = 이 브라우저에서는 Sequence를 시작할 수 없어요. Chrome·Edge { $chrome }, Safari { $safari }, Firefox { $firefox } 이상이 필요해요. 브라우저를 업데이트하거나 다른 기기를 써 주세요. 이미 더 새 버전이라면 페이지를 새로 고쳐 주세요.
browser-needs-script = Sequence를 하려면 JavaScript가 필요해요. 켠 다음 페이지를 새로 고쳐 주세요.
card-name =
    { $suit ->
        [S] 스페이드
        [H] 하트
        [C] 클로버
       *[D] 다이아몬드
    } { $rank ->
        [T] 10
        [J] 잭
        [Q] 퀸
        [K] 킹
        [A] 에이스
       *[other] { $rank }
    }
card-wild-label = { CARD($card) }, 만능
card-remove-label = { CARD($card) }, 칩 빼기
card-dead-label = { $card }, 죽은 카드
card-tradable-label = { $card }, 죽은 카드: 눌러서 교환
hand-label = 내 카드
card-ribbon-wild = 만능
card-ribbon-remove = 빼기
card-ribbon-dead = 못 씀
card-ribbon-trade = 교환
lesson-name = 게임 배우기
lesson-steps = 단계
lesson-missed = 아쉬워요
lesson-show = 힌트
lesson-next = 다음
lesson-play-bot = 봇과 하기
lesson-step = { $number }/{ $total }단계: { $title }
lesson-title-turn = 카드 내고, 칩 놓기
lesson-task-turn = 잭을 뺀 모든 카드는 게임판에 두 칸씩 있어요. 카드를 하나 고르고, 빛나는 두 칸 중 하나를 누르세요.
lesson-praise-turn = 카드 내기, 칩 놓기, 카드 뽑기가 한 차례예요. { CARD("6H") } 카드를 뽑았어요.
lesson-title-line = 다섯 개를 한 줄로
lesson-task-line = 가로, 세로, 대각선으로 내 칩 다섯 개를 이으면 시퀀스예요. 파랑 줄을 완성하세요.
lesson-praise-line = 시퀀스! 이 칩들은 끝까지 고정돼요. 시퀀스 두 개를 만들면 이겨요.
lesson-nudge-line = 칩 네 개 끝의 빈 { CARD("QH") } 칸에 다섯 번째 칩을 놓으세요.
lesson-title-corner = 모서리는 모두의 칸
lesson-task-corner = 모서리는 모두의 칩으로 쳐서, 거기서 시작하면 내 칩은 네 개면 돼요. 대각선을 완성하세요.
lesson-praise-corner = 칩 네 개에 모서리를 더해 다섯! 같은 모서리를 양 팀이 함께 써도 돼요.
lesson-nudge-corner = 왼쪽 위 모서리부터 칩을 따라가 보세요. 다음은 { CARD("5H") } 칸이에요.
lesson-title-wild = 두 눈 잭은 만능
lesson-task-wild = 빈칸 어디에나 놓을 수 있어요. { CARD("9D") } 카드가 없으니 잭으로 줄을 이으세요.
lesson-praise-wild = 104장 중 만능은 클로버 잭과 다이아몬드 잭, 네 장뿐이에요. 아껴 쓰세요.
lesson-nudge-wild = 잭을 고르고, 줄 가운데 빈칸을 누르세요.
lesson-title-remove = 한 눈 잭은 칩 빼기
lesson-task-remove = 초록이 이기기 직전이에요! 한 눈 잭으로 고정되지 않은 칩을 빼서 막으세요.
lesson-praise-remove = 막았어요! 칩을 빼면 차례가 끝나요. 내 칩은 놓지 않고, 그 칸은 다시 비어요.
lesson-nudge-remove = 아직 초록이 이길 수 있어요. 나란한 초록 칩 네 개 중 하나를 잭으로 빼세요.
lesson-title-dead = 죽은 카드
lesson-task-dead = 두 칸이 다 찬 { CARD("4C") } 카드는 죽은 카드예요. 차례마다 한 장 교환할 수 있으니 눌러 보세요.
lesson-traded-dead = { CARD("3H") } 카드를 뽑았고, 아직 내 차례예요. 운이 좋네요! 이 카드로 시퀀스를 만드세요.
lesson-praise-dead = 교환은 공짜니까 죽은 카드를 오래 들고 있지 마세요.
lesson-nudge-dead = 먼저 { CARD("4C") } 카드를 교환하고, 새 카드로 줄 끝에 칩을 놓으세요.
lesson-title-teams = 네 명부터는 팀전
lesson-task-teams = 같은 팀은 같은 색을 써요. 별표 칩은 팀원이 놓은 거예요. 상의하지 말고 줄을 완성하세요.
lesson-praise-teams = 우리 팀 시퀀스! 팀원에게 훈수를 두면 각자 한 장씩 잃어요.
lesson-nudge-teams = 우리 팀 대각선 아래쪽 끝에 { CARD("QD") } 카드가 필요해요.
lesson-title-overlap = 시퀀스는 겹쳐도 돼요
lesson-task-overlap = 두 번째 시퀀스는 첫 번째와 한 칸 겹쳐도 돼요. 이 규칙으로 이겨 보세요.
lesson-praise-overlap = 시퀀스 두 개면 이기고, 세 팀일 때는 하나면 돼요. 다 배웠으니 입문 봇과 진짜 한 판 해 보세요.
lesson-nudge-overlap = 시퀀스 왼쪽 끝에서 아래로 내려가 보세요. 다섯 번째가 { CARD("9C") } 칸이에요.
rules-title = 규칙
rules-goal = 시퀀스 { $count }개를 만들면 이겨요.
rules-goal-usual = 시퀀스 두 개를 만들면 이겨요. 세 팀일 때는 하나면 돼요.
rules-sequence = 내 칩 다섯 개를 가로, 세로, 대각선으로 이으면 시퀀스예요. 모서리는 모두의 칩으로 쳐요.
rules-house = 이 테이블의 하우스 룰:
rules-turn = 내 차례
rules-may-trade =
    두 칸이 모두 찬 카드는 <b>죽은 카드</b>예요. { $count ->
        [1] 한 장을
       *[other] { $count }장까지
    } 새 카드로 교환할 수 있어요.
rules-must-trade =
    두 칸이 모두 찬 카드는 <b>죽은 카드</b>예요. { $count ->
        [1] 한 장을
       *[other] { $count }장까지
    } 새 카드로 꼭 교환해야 해요.
rules-play = <b>카드를 내고,</b> 그 카드의 두 칸 중 하나에 칩을 놓아요. 낼 수도 교환할 수도 없을 때만 패스해요.
rules-draw = <b>카드를 뽑아요.</b> ‘엄격하게’ 테이블이 아니면 자동으로 뽑혀요.
rules-draw-strict = <b>카드를 뽑아요.</b> 다음 사람이 두기 전에 뽑지 않으면 끝까지 한 장 적게 들고 해요.
rules-jacks = 잭
rules-wild = <b>두 눈</b>({ $suits }): 빈칸 어디에나 칩을 놓아요.
rules-remove = <b>한 눈</b>({ $suits }): 고정되지 않은 상대 칩 하나를 빼요. 내 칩은 놓지 않아요.
rules-suit =
    { $suit ->
        [S] 스페이드
        [H] 하트
        [C] 클로버
       *[D] 다이아몬드
    }
rules-sequences = 시퀀스
rules-lock-run = 시퀀스의 칩은 끝까지 고정돼요. 그 줄에 이어 놓은 칩도 마찬가지예요.
rules-lock-five = 시퀀스를 만든 사람이 고른 칩 다섯 개가 끝까지 고정돼요.
rules-overlap = 두 시퀀스는 한 칸 겹쳐도 돼서, 아홉 개를 한 줄로 이으면 두 개로 쳐요.
rules-teams-title = 팀과 무승부
rules-teams = 같은 팀은 한 색을 쓰고, 서로 훈수를 두면 안 돼요. 훈수를 두면 각자 카드 한 장을 버려요. 카드 더미가 바닥나면 버린 카드로 다시 만들어요.
rules-drawn = 300차례가 지나도 승자가 없으면 무승부예요.
rules-drawn-when-full = 300차례가 지나도 승자가 없거나 게임판이 가득 차면 무승부예요.
rules-lesson = 처음인가요? <a>5분 만에 배워 보세요</a>.
coach-name = 코치
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = 다시 묻기
coach-warming-up = 코치가 아직 생각 중이에요. 처음에는 준비하는 데 조금 걸려요.
coach-loading = 게임판을 펴는 중…
coach-home = 홈
coach-not-loaded = 불러오지 못했어요
coach-not-loaded-why = 연결이 끊겼거나 서버에 새 버전이 있어요. 새로 고쳐도 잃는 것은 없어요.
coach-reload = 새로 고침
coach-partner = 팀원
coach-opponent = 상대
coach-try-again = 다시 하기
hint-name = 힌트
hint-loading = 코치가 살펴보는 중…
hint-best-moves = 추천 수
hint-your-chance = 내 승률: { $chance }
hint-off-turn = 내 차례가 되면 여기에 추천 수가 나와요.
hint-close = 힌트 닫기
hint-outlook = 위협·카드
hint-outlook-title = 위협과 안 나온 카드
hint-play = 이 수 두기
hint-threats = 위협
hint-no-threats = 칩 하나로 시퀀스가 되는 팀은 없어요.
hint-unseen = 안 나온 카드
hint-unseen-count = 안 나온 카드 { $count }장
hint-unseen-note = 카드 더미나 다른 사람 손에 있는 카드로, 점 하나가 한 장이에요. 만능 잭: { $wild }장. 한 눈 잭: { $removers }장.
hint-action =
    { $kind ->
        [dead] { CARD($card) } 교환
        [forfeit] { CARD($card) } 버리기
        [lock] { $first }~{ $last } 고정
        [draw] 뽑기
        [pass] 패스
       *[play] { CARD($card) } { $space }
    }
hint-played = 둔 수
hint-to-win = 승률 { $chance }
mark-idea = 작전의 일부
mark-threatened = 위험한 칸
mark-suggestion = 추천 { $number }
mark-just-played = 방금 둔 곳
mark-just-removed = 방금 칩을 뺀 곳
mark-this-move = 이번 수
mark-play-here = 여기에 두세요
mark-green-wins = 초록이 두면 이기는 곳
mark-partner = 팀원이 놓은 칩
puzzle-list = 퍼즐
puzzle-list-about = 달인 봇의 실제 게임에서 고른 장면이에요. 퍼즐마다 확실한 최선의 수가 하나 있고, 여러 번 끝까지 두어 확인했어요.
puzzle-daily = 오늘의 퍼즐
puzzle-daily-solved = 오늘의 퍼즐을 풀었어요
puzzle-key = 표시 설명
puzzle-list-loading = 퍼즐을 가져오는 중…
puzzle-result =
    { $result ->
        [first] 한 번에 성공
        [solved] 성공
        [shown] 정답 봄
       *[begun] 푸는 중
    }
puzzle-link =
    { $result ->
        [first] 퍼즐 { $number }, 한 번에 성공
        [solved] 퍼즐 { $number }, 성공
        [shown] 퍼즐 { $number }, 정답 봄
        [begun] 퍼즐 { $number }, 푸는 중
       *[none] 퍼즐 { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] 쉬움
        [2] 보통
       *[3] 어려움
    }
puzzle-solved-count = { $total }개 중 { $count }개 성공
puzzle-name = 퍼즐
puzzle-numbered = 퍼즐 { $number }
puzzle-all = 모든 퍼즐
puzzle-find = 최선의 수를 찾으세요
puzzle-was-solved = 이미 푼 퍼즐이에요
puzzle-right = 정답이에요!
puzzle-wrong = 더 좋은 수가 있어요
puzzle-shown = 최선의 수
puzzle-nudge = 살짝 힌트
puzzle-show = 정답 보기
puzzle-next = 다음 퍼즐
puzzle-your-side = 나는 { coach-side } 팀이에요.
puzzle-goal = 이기려면 시퀀스 { $count }개가 필요해요.
puzzle-move-chance = { $move }: 승률 { $chance }.
puzzle-lead = { $lead } ± { $margin }점 우세(수마다 { $games }판).
puzzle-unseen-note = 점 하나는 버려지지도 않고 내 손에도 없는 카드 한 장이에요.
editor-title = 상황 편집기
editor-heading = 코치에게 묻기
editor-corner = 모서리는 모두의 칸이라 칩을 놓지 않아요.
editor-help-chips = 실제 게임판과 똑같이 칩을 놓으세요. 다시 누르면 빠져요.
editor-help-last = 마지막 수를 안다면 표시하세요. 놓은 칩이나 잭으로 비운 칸이에요.
editor-help-hand = 내 카드를 입력하고 물어보세요.
editor-position = 현재 상황
editor-advice = 조언
editor-table-summary = { $size }, 나는 { coach-side }
editor-press-chips = 칸을 눌러 실제 판처럼 놓으세요
editor-press-last = 놓은 칩이나 잭으로 비운 칸을 누르세요
editor-last = 마지막 수
editor-hand = 내 카드
editor-ask = 조언 받기
editor-change = 상황 바꾸기
editor-advice-spoken = 조언: { $move }.
editor-new = 새 상황
editor-new-title = 새 상황을 만들까요?
editor-new-warning = 칩, 내 카드, 버린 카드가 모두 지워져요.
editor-clear = 지우기
editor-five = 고정된 다섯 개
editor-five-ends = { $first }~{ $last }
editor-hand-count = 내 카드: { $count }장
editor-discards-count = 버린 카드 전체: { $count }장
editor-cards-help = 같은 카드를 다시 누르면 두 장이 되고, 한 번 더 누르면 둘 다 빠져요.
editor-done = 완료
editor-table = 내 테이블
editor-size = 인원
editor-colour = 내 색
editor-traded = 이번 차례에 죽은 카드 교환함
editor-house-rules = 우리 하우스 룰 쓰기
editor-discards = 버린 카드
editor-discards-known =
    { $count ->
        [0] 칩을 보고 추측
       *[other] { $count }장
    }
editor-discards-enter = 입력하기
review-past-game = 게임 { $number } 복기
review-past-result =
    { $count ->
        [0] 무승부
       *[other] { $names } 승리
    }
library-title = 게임 복기
library-about = 게임을 한 수씩 돌아보며 최선의 수와 비교하고, 실력이었는지 운이었는지 알아보세요.
library-open = 기보 열기
library-drop = 또는 여기에 끌어다 놓기: 1 MB 이하의 JSON 파일
library-reading = { $file } 읽는 중…
library-refused = { $file } 파일을 열 수 없어요. { $why }
library-too-large = 1 MB가 넘는데, 그렇게 긴 기보는 없어요.
library-empty = 빈 파일이에요.
library-what-is-a-record = 기보는 복기 화면에서 ‘기보 내려받기’로 저장한 파일이에요. 이름이 .json으로 끝나요.
library-games = 내 게임
library-no-games = 이 브라우저에서 끝낸 게임이 여기에 나와요.
review-title = 복기
review-tab-report = 분석
review-tab-moves = 수순
review-tab-hands = 손패
review-play = 재생
review-pause = 일시 정지
review-more = 링크, 기보, 카드 순서
review-every-move = 모든 수
review-heading = 실력일까, 운일까?
review-deal = 카드 나누기
review-loading = 코치가 게임을 살펴보는 중…
deal-check = 카드 순서 확인
review-share = 공유·저장
review-previous = 이전 수
review-next = 다음 수
review-game = 이 게임
review-link = 이 게임의 링크
review-download = 기보 내려받기
review-graph = 승률 그래프: 수
review-graph-place = { $last }수 중 { $at }수.
review-graph-chance = { $name }: 승률 { $chance }
review-show = 보기
review-all-hands = 모든 손패
review-one-hand = { $name } 님만
review-sequences = 시퀀스 { $count }개 중 { $made }개
review-held-by = { $name } 님의 카드
review-card-hidden = 가려짐
review-card-drawn = 방금 뽑음
review-costliest = 손해가 컸던 수
review-everyone = 모두
review-no-errors = 실수한 수가 없어요.
review-show-fewer = 접기
review-show-all = { $count }개 모두 보기
review-see-move = 이 수 보기
review-accounts = 승률의 변화를 게임 내내 더한 점수예요.
review-player = 플레이어
review-choices = 선택
review-luck = 운
review-help-title = 읽는 법
review-help = 모든 수는 둔 사람이 볼 수 있던 것만으로 평가해요. ‘선택’은 수마다 최선의 수보다 손해 본 만큼을 더한 값이에요. 다만 차이가 { $tolerance }점 이내면, 승리를 놓친 게 아닌 한 실수로 치지 않아요. ‘운’은 뽑은 카드가 평균보다 얼마나 좋았는지를 더한 값이에요. 그래프는 한 사람의 눈으로 본 승률이고, 실수마다 점이 찍혀요.
review-mistakes = 실수 { $count }번
review-blunders = 큰 실수 { $count }번
review-missed-draws = 뽑기 놓침 { $count }번
review-no-mistakes = 실수 없음
review-verdict =
    { $verdict ->
        [forced] 외길
        [best] 최선
        [fine] 무난
        [blunder] 큰 실수
        [missed_win] 승리 놓침
        [missed_block] 수비 놓침
        [wasted_jack] 잭 낭비
       *[mistake] 실수
    }
review-drew = { CARD($card) } 뽑음
review-drew-luck = { CARD($card) } 뽑음, 운 { $points }
review-card-lost = { $name } 님이 제때 뽑지 않아 카드 한 장을 잃었어요.
review-reshuffled = 버린 카드를 섞어 새 더미를 만들었어요.
review-hidden = 이 화면에서는 이 사람의 카드와 코치의 평가가 가려져요.
review-retry = 여기서 다시 하기
review-retry-title = { $number }수째부터 다시 하기
review-retry-about = 같은 손패, 같은 카드 더미로 이 수 바로 전으로 돌아가요. 다른 자리는 봇이 맡고, 봇은 자기 카드만 봐요.
review-retry-seat = 내가 맡을 자리
review-retry-bots = 봇
review-retry-start = 여기서 시작
deal-button = 공정성 확인
deal-fingerprint = 카드 더미의 지문
deal-fixed = 104장의 순서는 첫 수 전에 정해졌고, 이것이 그 지문이에요. 지문으로 카드를 알 수는 없지만, 순서가 다르면 지문도 달라져요.
deal-noted = 이 브라우저가 지문을 적어 두었어요. 게임이 끝나면 복기에서 전체 순서를 보여 주고 대조해요.
deal-no-proof = 이 기보에는 지문이 없어서 카드 더미를 확인할 수 없어요.
deal-deck = 카드 더미(위에서부터)
deal-takers =
    { $dealt ->
        [0] 카드마다 받은 사람이 표시돼요.
       *[other] 카드마다 받은 사람이 표시돼요. 처음 { $dealt }장은 시작할 때 나눈 카드예요.
    }
deal-reshuffled = 나중에 버린 카드를 다시 섞었어요. 지문은 이 첫 더미에만 해당해요.
deal-unused = 안 씀
deal-matches-noted =
    이 브라우저가 { $moves ->
        [0] 첫 수 전에
       *[other] { $moves }수 뒤에
    } 받은 지문과 <b>카드 더미가 일치해요</b>.
deal-matches-record = 기보의 지문과 <b>카드 더미가 일치해요</b>. 확실히 하려면 플레이어가 첫 수 전에 본 지문과 비교해 보세요.
deal-differs-from-noted =
    이 브라우저가 { $moves ->
        [0] 첫 수 전에
       *[other] { $moves }수 뒤에
    } 받은 지문과 <b>카드 더미가 일치하지 않아요</b>.
deal-differs-from-record = 기보의 지문과 <b>카드 더미가 일치하지 않아요</b>.
deal-yourself = 직접 확인하기
deal-typed = 적어 둔 지문 또는 그 앞부분
deal-typed-matches = 입력한 { $count }자가 일치해요.
deal-typed-differs = 이 카드 더미의 지문이 아니에요.
deal-method = 지문은 무작위 솔트, 공백, 카드 더미를 이어 쓴 다음 텍스트의 SHA-256 값이에요.
coach-side =
    { $colour ->
        [blue] 파랑
        [green] 초록
        [red] 빨강
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { $space }에 { CARD($card) }
        [dead] { CARD($card) } 교환
        [forfeit] { CARD($card) } 버리기
        [lock] { $first }~{ $last } 고정
        [draw] 뽑기
        [pass] 패스
    }
reason-wins = 바로 이기는 수예요.
reason-finishes = 시퀀스 { $count }개를 완성해요.
reason-blocks = { coach-side }의 네 칸 줄을 막아요.
reason-breaks = { coach-side }의 네 칸 줄을 끊어요.
reason-still-open = 하지만 { coach-side } 팀은 아직 { OR($spaces) }에서 완성할 수 있어요.
reason-makes-four = { $space } 칸만 채우면 되는 줄을 만들어요.
reason-forks = { OR($spaces) }에서 완성하는 { $count }가지 길을 열어요.
reason-builds =
    { $count ->
        [1] { $first }부터 { $last }까지 새 줄을 시작해요.
        [2] { $first }부터 { $last }까지 다섯 칸 중 두 칸을 채워요.
       *[3] { $first }부터 { $last }까지 다섯 칸 중 세 칸을 채워요.
    }
reason-spoils =
    { $first }부터 { $last }까지 { coach-side } 팀의 { $count ->
        [2] 두
       *[3] 세
    } 칸 줄을 막아요.
reason-weakens =
    { $first }부터 { $last }까지 { coach-side } 팀의 { $count ->
        [2] 두
       *[3] 세
    } 칸 줄에서 칩을 빼요.
reason-clears = { coach-side } 팀의 네 칸 줄을 위해 { $space } 칸을 비워요.
reason-removes = { $space }에서 { coach-side } 칩을 빼요.
reason-revives = 죽은 { CARD($card) } 카드를 되살려요.
reason-waits = 기다리는 수예요. { $space }에서 만들어지는 줄은 없어요.
reason-no-chip =
    { $kind ->
        [dead] 죽은 { CARD($card) } 카드를 새 카드로 교환하고 차례를 이어 가요.
        [forfeit] 훈수 벌칙으로 { CARD($card) } 카드를 버려요.
        [lock] { $first }부터 { $last }까지 다섯 개를 고정해요.
        [draw] 받을 카드를 뽑아요.
       *[pass] 낼 카드도 교환할 카드도 없어 패스해요.
    }
threat-win = { coach-side } 팀이 { $space }에 칩을 놓으면 이겨요.
threat-sequence = { coach-side } 팀이 { $space }에 칩을 놓으면 시퀀스가 돼요.
supply-held = 여기에 쓸 { CARDS($cards) } 카드가 손에 있어요.
supply-wild-held = 여기에 쓸 만능 잭이 손에 있어요.
supply-none = 안 나온 카드 중에는 그 칸을 채울 카드가 없어요.
supply-copies =
    그 칸을 채울 { CARD($card) } { $copies ->
        [1] 한
       *[2] 두
    } 장이 아직 안 나왔어요.
supply-wild = 그 칸은 안 나온 만능 잭 { $wild }장으로만 채울 수 있어요.
supply-copies-and-wild = 거기 맞는 안 나온 카드: { CARD($card) } { $copies }장, 만능 잭 { $wild }장.
comment-forced = 다른 수가 없었어요.
comment-best = 최선의 수예요.
comment-too-close = 코치가 고른 수({ coach-action })와 거의 차이가 없어요.
comment-cost = { $points }점 손해예요.
comment-better =
    { $kind ->
       *[play] { $space }에 { CARD($card) } 카드를 내는
        [dead] { CARD($card) } 카드를 교환하는
        [forfeit] { CARD($card) } 카드를 버리는
        [lock] { $first }부터 { $last }까지 고정하는
        [draw] 카드를 뽑는
        [pass] 패스하는
    } 게 최선이었어요.
comment-missed-win = 승리를 놓쳤어요. { $space }에 { CARD($card) } 카드를 냈으면 끝났어요.
comment-missed-block = 수비를 놓쳤어요. { $space }에 { CARD($card) } 카드를 내면 { coach-side } 팀이 { $gap }에서 완성하지 못해요.
comment-wasted-jack = 잭을 낭비했어요. { $space }에 { CARD($card) } 카드를 냈으면 아낄 수 있었어요.
summary-unfinished = 게임이 아직 끝나지 않았어요.
summary-drawn = 무승부로 끝났어요.
summary-resignation =
    { $who ->
        [you] 내가
        [team] { coach-side } 팀이
       *[other] { $name } 님이
    } 기권승을 거뒀어요.
summary-even =
    실력도 운도 앞서지는 않았지만 { $who ->
        [you] 내가
        [team] { coach-side } 팀이
       *[other] { $name } 님이
    } 이겼어요.
summary-skill =
    { $who ->
        [you] 내가
        [team] { coach-side } 팀이
       *[other] { $name } 님이
    } 운보다는 실력으로 이겼어요.
summary-luck =
    { $who ->
        [you] 내가
        [team] { coach-side } 팀이
       *[other] { $name } 님이
    } 실력보다는 운으로 이겼어요.
turning-missed-win =
    승부처: { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 이길 기회를 놓쳤어요.
turning-missed-block =
    승부처: { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 막을 기회를 놓쳤어요.
turning-wasted-jack =
    승부처: { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 잭을 낭비했어요.
turning-mistake =
    승부처: { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 손해가 큰 수를 뒀어요({ coach-action }).
turning-lucky-draw =
    승부처: { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 운 좋게 { CARD($card) } 카드를 뽑았어요.
turning-unlucky-draw =
    승부처: { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 운 나쁘게 { CARD($card) } 카드를 뽑았어요.
nudge-win = 지금 게임을 끝낼 수 있어요.
nudge-sequence = 시퀀스를 만들 수 있어요.
nudge-block = 상대가 칩 하나만 더 놓으면 시퀀스예요.
nudge-remove = 상대 칩 중에 유난히 중요한 게 하나 있어요.
nudge-fork = 칩 하나로 시퀀스를 완성할 길을 여러 개 열 수 있어요.
nudge-four-with-card = 내 카드만으로 완성할 수 있는 줄은 어디일까요?
nudge-four = 시퀀스까지 칩 하나만 남게 만들 수 있는 줄이 있어요.
nudge-quiet = 최선의 수는 눈에 잘 띄지 않는 수예요.
note-hand-short = 손패가 원래 { $usual }장보다 { $count }장 적어요.
note-uneven-chips = 칩 수가 맞지 않아요. { coach-side } 팀은 { $ours }개, 상대는 { $theirs }개예요. 패스가 없었다면 둘 차례인 팀의 칩이 상대와 같거나 하나 적어야 해요. 게임판을 확인해 주세요.
note-discards-guessed = 버린 카드는 칩 하나에 한 장씩으로 추측했어요.
note-reshuffled = 놓인 칩이 많아서 버린 카드를 다시 섞은 것으로 봤어요.
position-too-many-hands = 플레이어는 { $players }명인데 손패가 { $count }개예요
position-hand-size = 이 테이블의 손패는 1~{ $most }장인데, 이 손패는 { $count }장이에요
position-too-few-cards = 손패와 버린 카드를 빼면 { $count }장이 남는데, 다른 사람들이 든 카드는 { $held }장이에요
position-board-full = 게임판이 가득 찼고, 이 테이블 규칙으로는 무승부예요
position-third-copy = { CARD($card) } 카드가 { $count }번 나오는데, 카드 두 벌에는 두 장뿐이에요
position-no-such-side = { $side }번 팀은 없어요. 팀은 0~{ $last }번이에요
position-third-side = 팀은 둘인데 { $space }에 세 번째 팀의 칩이 있어요
position-several-winners = { $count }개 팀이 이길 만큼 시퀀스를 만들었는데, 승자는 하나뿐이어야 해요
position-already-won = { coach-side } 팀이 승리에 필요한 시퀀스 { $count }개를 이미 만들어서 게임이 끝났어요
position-cleared-not-recent = { $space } 칸은 방금 비웠다고 되어 있는데 최근 수에는 없어요
position-cleared-covered = { $space } 칸은 방금 비웠다고 되어 있는데 칩이 있어요
position-recent-corner = { $space } 칸은 최근 수로 되어 있는데 모서리예요
position-recent-empty = { $space } 칸은 최근 수로 되어 있는데 칩이 없어요
language-direction = ltr
language-name = 한국어
language-title = 언어
language-title-player = { $name } 님의 언어
language-note = 영어 이외의 언어는 AI 모델이 번역해서 틀린 곳이 있을 수 있어요.
cancel = 취소
close = 닫기
settings = 설정
scorebook = 점수판
chat = 채팅
table-code = 테이블 코드
your-name = 내 이름
your-turn = 내 차례
empty-seat = 빈자리
table-title = 테이블 { $code }
length-limit = 최대 { $count }자
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence: 홈
page-footer = 자체 그림을 쓴 비공식 버전이에요. Sequence 보드게임 제작사가 만들거나 승인한 것이 아니에요.
not-found-title = 찾을 수 없음
not-found = 없는 페이지예요
not-found-back = 처음으로
server-unreachable = 서버에 연결할 수 없어요. 연결을 확인하고 다시 해 보세요.
refusal-unknown = 지금은 할 수 없어요. 페이지를 새로 고쳐 보세요.
name-you = 나
name-numbered = 플레이어 { $number }
name-others = 다른 { $count }명
colour-name =
    { $colour ->
        [blue] 파랑
        [green] 초록
       *[red] 빨강
    }
table-size =
    { $team ->
        [1] { $players }명
       *[other] { $team }명씩 { $sides }팀
    }
bot-level =
    { $level ->
        [random] 무작위
        [easy] 입문
        [casual] 초급
        [medium] 중급
        [hard] 고급
       *[expert] 달인
    }
name-bot = { bot-level } 봇
name-bot-numbered = { name-bot } { $number }
seat-is-bot = 봇
seat-is-host = 방장
seat-is-away = 자리 비움
game-over = 게임이 끝났어요
not-your-turn = 내 차례가 아니에요
card-not-held = { CARD($card) } 카드가 없어요
wrong-space = { CARD($card) } 카드는 { $first } 또는 { $second }에 놓아요
space-taken = 이미 칩이 있는 칸이에요
space-is-a-corner = 모서리는 모두의 칸이라 칩을 놓거나 뺄 수 없어요
no-chip-to-remove = { CARD($card) } 카드는 칩을 빼는데, { $space }에는 칩이 없어요
own-chip = 우리 팀 칩은 뺄 수 없어요
chip-locked = 완성된 시퀀스의 칩이에요
jack-never-dead = 잭은 죽은 카드가 되지 않아요
card-not-dead = { CARD($card) } 카드는 아직 빈칸이 있어서 죽은 카드가 아니에요
no-trades-left = 죽은 카드는 한 차례에 { $count }장만 교환할 수 있어요
trade-before-playing = 이 테이블에서는 카드를 내기 전에 죽은 카드를 교환해야 해요
trade-before-passing = 패스하기 전에 죽은 카드를 교환하세요
play-instead-of-passing = 낼 카드가 있으면 패스할 수 없어요
draws-are-automatic = 이 테이블에서는 카드가 자동으로 뽑혀요
no-draw-owed = 카드는 내가 둔 뒤, 다음 사람이 두기 전에만 뽑을 수 있어요
no-forfeit-owed = 벌칙으로 버릴 카드가 없어요
forfeits-awaited = 훈수 벌칙 카드를 모두 버려야 게임이 이어져요
table-talk-needs-teams = 훈수 규칙은 팀전에만 있어요
resigning-needs-two-sides = 세 팀일 때는 기권할 수 없어요. 무승부를 제안해 보세요
nothing-to-lock = 고정할 새 시퀀스가 없어요
choose-five = 먼저 고정할 칩 다섯 개를 고르세요
table-decides = 혼자 두는 수가 아니라 다 함께 정할 일이에요
player-count = Sequence는 2~12명이 해요(입력: { $text })
no-equal-teams = { $players }명으로는 팀을 똑같이 나눌 수 없어요. 봇을 넣으세요
side-count = 팀은 2개나 3개여야 해요(입력: { $text })
unequal-sides = { $players }명을 { $sides }팀으로 똑같이 나눌 수 없어요. 가능한 구성: { $instead }
layout-not-a-list = 게임판은 카드 열 장씩 열 줄이어야 해요
layout-too-long = 게임판은 { $most }자까지 쓸 수 있어요
layout-has-no-cards = 게임판에 카드가 없어요. ** 2S 3S처럼 열 줄을 쓰세요
layout-row-count = 게임판은 열 줄이어야 하는데 { $count }줄이에요
layout-rows-unclear = 게임판의 줄을 구분할 수 없어요. 카드가 96장 필요한데 { $count }장이에요. 한 줄씩 줄을 바꿔 쓰세요
layout-row-length = 게임판 { $row }번째 줄의 카드가 { $expected }장이 아니라 { $count }장이에요
layout-card-in-corner = 네 모서리는 비워야 하는데 { $space }에 { $card } 카드가 있어요
layout-not-a-card = { $space } 칸에 10H처럼 카드를 쓰세요(입력: { $text })
layout-ace-or-ten = { $space } 칸의 { $text } 표기는 에이스인지 10인지 알 수 없어요. A 또는 10으로 쓰세요
layout-has-a-jack = 잭은 게임판에 없어야 하는데 { $spaces }에 { $card } 카드가 있어요. { $missing } 카드가 빠졌어요
layout-card-too-often = 카드마다 두 칸씩이어야 하는데 { $card } 카드가 { $spaces }에 있어요. { $missing } 카드가 빠졌어요
json-too-large = 게임 파일은 { $megabytes } MB를 넘을 수 없어요
json-too-deep = 파일이 { $most }단계보다 깊게 중첩되어 있어 기보가 아니에요
json-empty = 빈 파일이에요
json-not-utf8 = UTF-8로 저장한 텍스트 파일이 아니에요
json-other-text = 기보가 아니라 다른 텍스트 파일 같아요
json-cut-short = 파일의 끝부분이 없어요. 중간에 잘린 것 같아요
json-invalid = 올바른 JSON이 아니에요. { $line }행 { $column }열에 오류가 있어요
json-number-too-long = 파일에 너무 긴 숫자가 있어요
json-not-an-object = 파일에는 JSON 객체가 있어야 해요(입력: { $text })
field-twice = 파일에 { $field } 항목이 두 번 있어요
field-missing = 파일에 { $field } 항목이 없어요
field-not-a-list = { $field } 항목은 목록이어야 해요(입력: { $text })
field-length = { $field } 항목에는 값이 { $expected }개 있어야 하는데 { $count }개예요
field-not-strings = { $field } 항목은 문자열 목록이어야 해요(입력: { $text })
field-out-of-range = { $field } 항목은 0부터 { $most }까지의 정수여야 해요(입력: { $text })
field-not-cards = { $field } 항목에는 2S TH 같은 카드가 있어야 해요(입력: { $text })
record-too-long = 기보의 동작이 { $count }개인데, 최대 { $most }개까지예요
format-too-new = 더 새 버전의 기보예요(형식 { $text }). 업그레이드해야 읽을 수 있어요
format-unknown = 기보는 { $expected } 형식이어야 해요(입력: { $text })
dealer-and-start = 기보에는 dealer와 start 중 하나만 있어야 해요
deck-wrong-cards = 기보의 카드 더미가 52장짜리 두 벌이 아니에요
shuffle-missing = 카드 더미가 비었는데 { $number }번째 섞기가 없어요
shuffle-wrong-cards = { $number }번째 섞기에는 버린 카드가 들어 있어야 해요
not-a-card = { $text }: 카드가 아니에요. 10H처럼 숫자와 무늬를 쓰세요
not-a-space = { $text }: 칸이 아니에요. b1처럼 열(a-j)과 행(1-10)을 쓰세요
not-an-action = { $text }: 동작이 아니에요. play 2S b1처럼 쓰세요
unknown-action = { $text }: 동작이 아니에요. play, dead, pass, draw, forfeit, lock 중에서 쓰세요
malformed-action = { $text }: 읽을 수 없어요. 이렇게 쓰세요: { $example }
not-an-entry = { $text }: 0 play 2S b1처럼 자리와 동작을 써야 해요
seat-out-of-range = { $text } 자리는 없어요. 자리는 0~{ $last }번이에요
rules-not-an-object = 규칙은 옵션을 담은 객체여야 해요(입력: { $text })
unknown-option = { $text } 옵션은 없어요. { $options } 중에서 쓰세요
option-twice = 규칙에 { $option } 옵션이 두 번 있어요
option-not-boolean = { $option } 값은 true나 false여야 해요(입력: { $text })
option-out-of-range = { $option } 값은 { $least }부터 { $most }까지여야 해요(입력: { $text })
bad-wild-jacks = wild_jacks 값은 CD처럼 서로 다른 두 무늬여야 해요(입력: { $text })
bad-lock = lock 값은 run 또는 five여야 해요(입력: { $text })
board-not-ten-rows = 게임판은 한 줄에 하나씩, 문자열 열 개의 목록이에요
board-row-length = 게임판 { $row }번째 줄이 10칸이 아니라 { $count }칸이에요
board-corner-covered = { $space } 칸은 모서리라서 * 표시여야 해요(입력: { $text })
board-not-a-chip = { $space } 칸은 . 또는 칩 A, B, C여야 해요(입력: { $text })
start-wrong-cards = 손패, 버린 카드, 카드 더미를 합치면 두 벌이어야 해요
start-forfeit-without-cards = 카드가 없는 사람은 벌칙 카드를 버릴 수 없어요
start-draw-not-owed = 방금 수를 두었고 직접 뽑는 사람만 뽑을 카드가 남아 있을 수 있어요
start-nothing-to-draw = 카드를 뽑아야 하는데 남은 카드가 없어요
start-third-side = 두 팀짜리 테이블인데 게임판에 세 번째 팀의 칩이 있어요
start-several-winners = 이 게임판에는 이미 이긴 팀이 둘 이상이에요
start-sequence-unlocked = { $first }부터 { $last }까지의 시퀀스가 고정되지 않았어요
start-stray-lock = { $space } 칸은 고정으로 되어 있는데 고정된 시퀀스에 속하지 않아요
prompt-to-play = { $name } 님 차례
prompt-player-forfeits = { $name } 님이 카드를 버려야 해요
prompt-players-forfeit = { $count }명이 한 장씩 버려야 해요
prompt-warming-up = 봇이 준비 중이에요. 처음에만 조금 느려요.
prompt-sending = 보내는 중…
prompt-pick = 카드나 칸을 고르세요.
prompt-confirm = 다시 눌러 확정하세요.
prompt-takes-jack = 잭을 쓰게 돼요.
prompt-nowhere = 놓을 곳이 없는 카드예요.
prompt-wild = 만능: 빈칸을 고르세요.
prompt-remove = 빼기: 빛나는 칩을 고르세요.
prompt-draw = 지금 뽑으세요
prompt-draw-help = 안 뽑으면 한 장을 잃어요
prompt-forfeit = 훈수 벌칙
prompt-forfeit-help = 버릴 카드를 고르세요.
prompt-lock = 시퀀스!
prompt-lock-help = 고정할 5개를 고르세요.
prompt-pass = 낼 카드 없음
prompt-pass-help = 패스해야 해요.
prompt-trade = 죽은 카드 교환
prompt-trade-help = 눌러서 교환하세요.
game-title-your-turn = ● 내 차례
press-corner = 모서리는 모두의 칸이에요.
press-locked = 완성된 시퀀스의 칩이에요.
press-taken = 이미 칩이 있는 칸이에요.
press-not-held = { CARD($card) } 카드가 없어요.
confirm-play = { CARD($card) } 내기
confirm-wild = 만능 { CARD($card) } 쓰기
confirm-remove = { CARD($card) } 내고 빼기
confirm-dead = { CARD($card) } 교환
confirm-forfeit = { CARD($card) } 버리기
confirm-lock = { $from }~{ $to } 고정
confirm-spoken = { $move }? 게임판 다음에 있는 버튼으로 확정하세요.
game-other-five = 다른 5개
game-draw-card = 카드 뽑기
game-pass = 패스
space-chip = { colour-name } 칩
board-label = 게임판
space-corner = 공용 모서리
space-locked = 고정됨
space-playable = 둘 수 있음
space-last-placed = 마지막 수, 칩 놓음
space-last-removed = 마지막 수, 칩 뺌
space-recent-placed = 내 차례 뒤에 놓인 칩
space-recent-removed = 내 차례 뒤에 칩이 빠짐
seat-is-you = 나
seat-is-to-play = 둘 차례
seat-cards = 카드 { $count }장
side-score = 시퀀스 { $needed }개 중 { $made }개
announce-label = 수순
announce-your-turn = 내 차례예요.
announce-draw = 지금 카드를 뽑으세요. D 키를 누르세요.
announce-lock = 고정할 칩 다섯 개를 고르세요.
announce-drew =
    { $kind ->
        [wild] { CARD($card) }, 만능 카드를 뽑았어요.
        [remove] { CARD($card) }, 칩 빼기 카드를 뽑았어요.
       *[other] { CARD($card) } 카드를 뽑았어요.
    }
speech-hand = 내 카드: { $cards }.
curtain-pass = { $name } 님에게 넘기세요
curtain-draw = { $name } 님 카드 뽑기
curtain-show-label = { curtain-show }: { $name }
curtain-show = 카드 보기
curtain-hidden = 손패가 가려져 있어요.
game-watching = 관전 중이에요. 관전자는 카드를 볼 수 없어요.
cut-title = 딜러는 누구?
cut-close = 딜러 뽑기 닫기
cut-dealer =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 가장 낮은 카드로 딜러가 됐어요.
cut-dealer-after-tie =
    동점 끝에 { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 가장 낮은 카드로 딜러가 됐어요.
deck-label = 더미에 카드 { $count }장
deck-title = 카드 더미
game-menu = 메뉴
game-reactions = 한마디
timer-is-paused = 멈춤
timer-pause-label = 타이머 멈추기:
timer-restart-label = 타이머 다시 시작:
timer-hours = { $count }시간
game-chat-unread = 채팅, 새 메시지
history-last-moves = 최근 수
history-no-moves = 아직 둔 수가 없어요.
history-since-your-turn = 내 지난 차례 이후
history-last-round = 지난 한 바퀴
history-nothing-new = 내가 둔 뒤로 아무도 두지 않았어요.
history-notices = 테이블 소식
history-deal = 카드 나누기
history-fingerprint = 카드 순서는 첫 수 전에 정해졌어요. 게임이 끝나면 이 지문으로 확인할 수 있어요: { $fingerprint }
card-lost-you = 제때 뽑지 않아서 카드 한 장이 적은 채로 계속해요.
menu-home = 홈
menu-share = 공유·TV
menu-share-title = 이 테이블 공유
menu-my-seat = 내 자리
menu-change-seats = 자리·규칙 바꾸기
menu-hide-cards = 내 카드 가리기
menu-terms = 이 테이블의 규칙
menu-keys = 키보드: 1~7은 카드와 그 칸 고르기, 방향키는 이동, Enter는 두기, D는 뽑기.
menu-draw = 무승부 제안
menu-resign = 기권
menu-draw-title = 무승부를 제안할까요?
menu-draw-warning = 모두 동의하면 무승부가 돼요.
menu-resign-title = 기권할까요?
menu-resign-warning = 상대가 바로 이겨요.
menu-resign-team-warning = 우리 팀이 모두 동의하면 상대가 이겨요.
menu-press-name = 이름을 누르면 그 사람이 버린 카드가 보여요.
menu-press-name-teams = 이름을 누르면 버린 카드를 보거나 훈수를 지적할 수 있어요.
menu-watchers = 화면 { $count }개에서 관전 중이에요.
player-seat = { $number }번 자리
player-cards = 손패 { $count }장
player-dealer = 딜러
player-here = 접속 중
player-stand-in = 봇이 대신하는 중
player-discards = 버린 카드(최근 순)
player-no-discards = 버린 카드가 없어요.
talk-call = 훈수 지적
talk-call-as = { $name } 님 이름으로 훈수 지적
talk-called = { $caller } 님이 { $name } 님의 훈수를 지적했어요.
talk-called-by-you = { $name } 님의 훈수를 지적했어요.
talk-called-on-you = { $caller } 님이 내 훈수를 지적했어요.
talk-host-decides = 방장이 판정해요.
talk-uphold = 훈수 맞음
talk-dismiss = 훈수 아님
talk-concede = 인정
talk-withdraw = 철회
vote-on-draw =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 무승부를 제안했어요.
vote-on-resigning =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 팀에 기권을 제안했어요.
vote-ask-player = { $name } 님, 어떻게 할까요?
vote-waiting-for = 응답 대기: { $names }
vote-waiting-for-many = { $count }명 응답 대기 중.
vote-agree = 동의
vote-play-on = 계속하기
vote-board-full = 게임판이 가득 찼어요. 잭으로만 칸을 비울 수 있어요.
stand-in-take-over = 직접 하기
stand-in-note =
    봇이 { $who ->
        [you] 나
       *[other] { $name } 님
    } 대신 하고 있어요.
outcome-draw = 무승부예요
outcome-you-win = 이겼어요!
outcome-your-team-wins = 우리 팀 승리!
outcome-player-wins = { $name } 승리!
outcome-team-wins = { colour-name } 팀 승리!
ending-no-winner = { $count }차례 동안 승부가 나지 않았어요
ending-ready = 한 판 더 준비 완료: { $names }
ending-waiting = 응답을 기다려요: { $names }. 방장은 바로 시작할 수 있어요.
ending-away = 자리 비움: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] 봇과
       *[other] 봇들과
    } 한 판 더
ending-rematch = 한 판 더
ending-review = 복기
ending-change-seats = 자리·규칙 먼저 바꾸기
group-loading = 불러오는 중…
group-try-again = 다시 시도
group-title = 모임
group-new = 모임 만들기
group-new-hint = 가족이나 동호회가 링크 하나로 모이고, 순위는 일 년 내내 이어져요. 계정은 필요 없어요.
group-name = 모임 이름
group-create = 모임 만들기
group-invited = { $group }에 초대받았어요
group-member-count = 멤버 { $count }명
group-join = 모임 가입
group-invite = 초대
group-invite-hint = 이 링크가 있으면 누구나 모임에 가입하고 결과를 볼 수 있어요.
group-invite-label = 모임 링크
group-qr-label = 링크의 QR 코드
group-former-member = 예전 멤버
group-guest = 손님
group-bot = { bot-level } 봇
group-start = 게임 시작
group-here = 접속 중: { $names }
group-here-alone = 지금은 다른 사람이 없어요.
group-is-here = 접속 중
group-table-open =
    { $count ->
        [0] 준비 완료
       *[other] 빈자리 { $count }개
    }
group-table-playing = 진행 중
group-table-join = 참가
group-table-return = 열기
group-table-watch = 관전
group-who-plays = 누가 하나요?
group-open-seats = 비워 둘 자리
group-plays-here = { $name } 님은 이 기기로 해요
group-even-teams = 실력 맞춰 팀 짜기
group-even-teams-hint = 레이팅으로 본 팀별 승률이에요.
group-other-teams = 다르게 짜기
group-too-many = 한 테이블에는 열두 명까지 앉아요.
group-show = 보기
group-tab-standings = 순위
group-tab-games = 게임
group-tab-members = 멤버
group-tab-log = 변경 내역
group-season = 시즌
group-season-name =
    { $number ->
        [1] { $year }년
       *[other] { $year }년 { $number }기
    }
group-all-time = 역대
standings-empty = 아직 게임이 없어요. 여기서 한 판 하거나, 실물로 한 게임을 입력하세요.
standings-rating = 레이팅
standings-uncertain = 아직 불확실: 반영된 게임이 적어요
standings-streak = { $count }연승
standings-best-streak = 최다 연승
standings-csv = CSV로 내려받기
standings-path = 레이팅 변화
standings-path-of = 플레이어
standings-path-hint = 띠는 레이팅의 오차 범위예요. 불확실한 동안은 점선으로 나와요.
standings-path-label = { $name }: { $first }점에서 { $last }점까지
standings-partnerships = 최고의 짝꿍
standings-won-of = { $games }전 { $wins }승
standings-opponents = 상대 전적
standings-partners = 같은 팀 전적
standings-losses = 패
form-title = 선택과 운
form-hint = 코치의 복기를 승률 점수로 나타냈어요. 막대는 오차 범위라서, 서로 겹치면 실제 차이는 없을 수도 있어요.
form-choices = 한 수당 손해
form-luck = 게임당 운
form-mistakes = 게임당 실수 { $count }번
form-waiting = 코치가 게임을 { $count }판 복기한 사람부터 나와요.
counting-title = 집계 방법
counting-all = 모임 테이블에서 한 게임과 직접 입력한 게임은 모두 게임 수, 승수, 연승에 들어가요.
counting-rating = 레이팅은 시즌마다 1000에서 시작하고, 팀원과 상대의 실력을 반영해요. 둘이 할 때 100점 높으면 약 64%를 이겨요.
counting-bots = 두 팀 이상에 멤버가 있어야 레이팅에 반영돼요. 나머지 자리는 봇이 채워도 되고, 봇에게도 숨은 레이팅이 있어요.
counting-help = 힌트, 도움받는 자리, 무르기가 있었던 게임은 레이팅에 반영되지 않아요.
counting-stand-ins = 봇이나 타이머가 내 차례를 세 번 이상 대신하면, 우리 팀의 승리는 반영되지 않고 패배만 반영돼요.
result-enter = 게임 입력
result-enter-hint = 실물 보드게임으로 한 게임을 기록해요. 사람마다 색을 눌러 주세요.
result-sides = 팀
result-winner = 누가 이겼나요?
result-draw = 무승부
result-date = 날짜
result-add-guest = 손님 추가
result-uneven = 색마다 인원이 같아야 해요.
result-save = 게임 저장
result-won = <b>{ $winners }</b> 승 · { $losers } 패
result-drawn = 무승부: { $names }
result-by-hand = { $name } 님이 입력
result-struck = 무효
result-unrated =
    레이팅 미반영: { $why ->
        [no_opponent] 한 팀에만 멤버가 있음
        [hints] 힌트 허용
        [helped] 도움받는 자리 있음
        [taken_back] 수를 무름
        [stand_in] 봇이 대신함
        [reissued] 자리 주인이 바뀜
        [resumed] 기보에서 이어 함
       *[seated_twice] 한 사람이 두 자리를 맡음
    }
result-strike = 무효 처리
result-strike-title = 이 게임을 무효로 할까요?
result-strike-warning = 집계에서 모두 빠지고, 누가 처리했는지 모든 멤버에게 보여요. 운영자가 되돌릴 수 있어요.
result-restore = 되돌리기
result-restore-title = 이 게임을 되돌릴까요?
result-restore-warning = 다시 집계에 들어가요.
result-newer = 최근
result-older = 이전
member-organiser = 운영자
member-no-device = 실물 게임만
member-gone = 예전 멤버
member-add = 멤버 추가
member-add-here = 이 기기로 할 사람이에요
member-add-here-hint = 아이처럼 자기 기기가 없는 사람에게 좋아요. 켜지 않으면 실물 게임 기록용 이름만 생겨요.
member-appoint = 운영자로 지정
member-dismiss = 운영자 해제
member-let-back = 들어올 링크 만들기
member-let-back-hint = 기기를 모두 잃었거나 처음부터 없던 사람을 위한 링크예요. 여는 사람이 { $name } 님의 전적을 이어받아요. { $days }일 안에 한 번만 쓸 수 있어요.
member-merge = 같은 사람과 합치기
member-merge-choose = 선택…
member-merge-title = 둘을 합칠까요?
member-merge-warning = { $name } 님의 게임이 { $other } 님의 전적이 되고, 목록에는 { $other } 님만 남아요. 되돌릴 수 없어요.
member-merge-confirm = 합치기
member-remove = 모임에서 내보내기
member-remove-warning = { $name } 님은 모임을 볼 수 없고, 링크로 다시 가입할 수도 없어요. 지난 결과는 남아요.
member-leave = 모임 나가기
member-leave-warning = 전적은 남고, 다시 가입하면 이어받아요.
group-settings = 모임 설정
group-name-and-rules = 이름과 규칙
group-save = 저장
group-replace-link = 링크 바꾸기
group-replace-link-warning = 예전 링크로는 더 들어올 수 없어요. 지금 멤버는 그대로예요.
group-close-season = 시즌 마감
group-close-season-warning = 순위는 보관되고, 바로 새 시즌이 시작돼요.
group-reopen-season = 지난 시즌 다시 열기
group-reopen-season-warning = 마감한 뒤에 한 게임도 그 시즌에 들어가요.
screens-title = TV
screens-hint = 모임 테이블을 띄운 TV에 코드가 나와요. 한 번 입력하면 그 TV가 게임 사이에 순위를 보여 줘요.
screens-code = TV 코드
screens-ask = 여기에 순위를 띄우려면 모임 페이지의 ‘멤버’에서 { $code } 코드를 입력하세요.
screens-allow = 여기에 순위 띄우기
log-empty = 정정 등 바뀐 내용이 여기에 나오고, 모든 멤버가 볼 수 있어요.
log-group-changed = { $by } 님이 모임 이름이나 규칙을 바꿨어요
log-link-replaced = { $by } 님이 모임 링크를 바꿨어요
log-member-added = { $by } 님이 { $name } 님을 추가했어요
log-member-let-back = { $name } 님이 링크로 들어와 { $other } 님의 전적을 이어받았어요
log-member-removed = { $by } 님이 { $name } 님을 내보냈어요
log-members-merged = { $by } 님이 { $name } 님을 { $other } 님으로 합쳤어요
log-organiser-appointed = { $by } 님이 { $name } 님을 운영자로 지정했어요
log-organiser-dismissed = { $by } 님이 { $name } 님을 운영자에서 해제했어요
log-result-restored = { $by } 님이 게임 하나를 되돌렸어요
log-result-struck = { $by } 님이 게임 하나를 무효로 했어요
log-return-link-made = { $by } 님이 { $name } 님을 위한 링크를 만들었어요
log-screen-allowed = { $by } 님이 TV를 추가했어요
log-screen-removed = { $by } 님이 TV를 삭제했어요
log-season-closed = { $by } 님이 시즌을 마감했어요
log-season-reopened = { $by } 님이 시즌을 다시 열었어요
log-which-game = 어느 게임?
helped-switch = 이 사람 도와주기
helped-switch-hint = 아이에게 좋아요. 놓을 칸이 빛나고, 그림과 소리로 안내하며, 둘 곳을 물어볼 수도 있어요.
seat-is-helped = 도움받는 중
helped-suggest = 알려 줘
helped-say-choose = 빛나는 칸이나 카드를 눌러 보세요. 전구를 누르면 좋은 곳을 알려 줘요.
helped-say-confirm = 이제 체크 표시를 눌러요.
helped-say-draw = 노란 버튼을 눌러서 새 카드를 뽑아요.
helped-say-trade = 줄무늬 카드를 눌러서 바꿔요.
helped-say-pass = 이번에는 낼 카드가 없어요. 화살표를 눌러요.
helped-say-forfeit = 버릴 카드를 하나 눌러요.
helped-say-show = { $name } 님 차례예요. 별을 누르면 카드가 보여요.
undo = 마지막 수 무르기
undo-title = 마지막 수를 무를까요?
undo-warning = 뒤에 나올 카드를 봤기 때문에 이 게임에는 표시가 남고, 레이팅에 반영되지 않아요.
undo-confirm = 무르기
undo-count = { $count }수 무름
home-headline = 카드를 내고, 칩을 놓고, <em>다섯 개를 한 줄로.</em>
home-play-now = 바로 시작
home-bot-level = 봇과 대결:
home-together = 함께 하기
home-new-table = 새 테이블
home-join = 참가
home-join-no-code = 테이블 코드는 영문(A~Z)과 숫자(0~9) 여섯 자리예요
my-tables = 내 테이블
my-tables-alone = 아직 나 혼자
my-tables-not-started = 시작 전
my-tables-unreachable = 지금은 서버에 연결할 수 없어요
my-tables-forget-title = 이 테이블을 지울까요?
my-tables-forget-warning = 이 기기의 자리가 없어져요. 게임 중이라면 다른 사람들이 계속할 수 있게 봇이 이어받아요.
my-tables-forget = 지우기
my-tables-forget-label = 테이블 { $code } 지우기
my-tables-with = 함께: { $names }
my-tables-waiting = { $names } 기다리는 중
my-tables-turn = { $number }번째 차례
lobby-heading = 모두 모이세요
lobby-heading-free = 어서 와서 앉으세요
lobby-heading-full = 자리가 다 찼어요
lobby-full = 방장에게 알렸으니 자리를 만들어 줄 수도 있어요. 그대로 관전해도 돼요. 관전자는 카드를 볼 수 없어요.
lobby-join = 앉기
lobby-guest-name = 이 기기를 함께 쓸 사람
lobby-guest-join = 앉히기
lobby-shuffle = 자리 섞기
lobby-teams-host = 팀을 바꾸려면 자리를 눌러 맞바꾸세요.
lobby-teams-free = 팀을 바꾸려면 빈자리를 눌러 옮기세요.
lobby-teams-full = 팀을 바꾸려면 방장에게 자리를 맞바꿔 달라고 하세요.
lobby-invite = 초대
lobby-rules = 규칙
lobby-change = 바꾸기
lobby-setup-title = 테이블과 규칙
lobby-save = 저장
lobby-seat-yours = 나
lobby-seat-here = 이 기기
lobby-change-colour =
    { $to ->
        [blue] 파랑
        [green] 초록
       *[red] 빨강
    }으로 바꾸기
lobby-change-colour-label =
    { $from ->
        [blue] 파랑
        [green] 초록
       *[red] 빨강
    }을 { $to ->
        [blue] 파랑
        [green] 초록
       *[red] 빨강
    }으로 바꾸기
lobby-seat-place = { $number }번 자리, { colour-name } 팀
lobby-seat-option = { $number }. { $name }({ colour-name })
lobby-seat-option-empty = { $number }. 빈자리({ colour-name })
lobby-seat-move-player = { $name } 님을 여기로 옮기기
lobby-seat-move = 이 자리로 옮기기
lobby-seat-bot = 이 자리에 앉힐 봇
lobby-seat-no-bot = 없음
lobby-seat-swap = 맞바꿀 자리
lobby-seat-choose = 자리 선택
lobby-seat-give-up = 이 자리 내놓기
lobby-seat-remove = 테이블에서 내보내기
lobby-seat-name = 이름
lobby-seat-rename = 변경
lobby-waiting-for-players = { $count }명 더 기다리는 중
lobby-waiting-for-host = 방장이 시작하기를 기다리는 중
lobby-waiting-for-deal = { $name } 님이 시작하기를 기다리는 중
lobby-unseated =
    자리가 없는 사람이 { $count ->
        [1] 한 명
       *[other] { $count }명
    } 있어요
lobby-make-room = 자리 만들기
lobby-start-now =
    { $bots ->
        [0] { table-size }으로 바꾸기
       *[other] 봇 { $bots }명 추가: { table-size }
    }
lobby-ready = 모두 앉았어요
lobby-deal = 카드 나누기
move-play =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } { $space }에 { CARD($card) } 냈어요
move-sequence =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } { $space }에 { CARD($card) } 내서 { $count ->
        [1] 시퀀스를
       *[other] 시퀀스 { $count }개를
    } 만들었어요!
move-remove =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } { CARD($card) } 내고 { $space }의 { colour-name } 칩을 뺐어요
move-dead =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 죽은 { CARD($card) } 카드를 교환했어요
move-draw =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 카드를 뽑았어요
move-forfeit =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 벌칙으로 { CARD($card) } 카드를 버렸어요
move-pass =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 낼 카드가 없어 패스했어요
move-lock =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 고정할 칩 다섯 개를 골랐어요
move-coached =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 훈수 벌칙을 받았어요
move-agreed =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 제안한 무승부에 모두 동의했어요
move-resigned =
    { $who ->
        [you] 내가
       *[other] { $name } 님이
    } 기권했어요
move-timed-out = { $move }(시간 초과)
move-spoken = { $move }.
player-left = { $name } 님이 테이블을 떠났어요
player-removed = { $name } 님을 테이블에서 내보냈어요
player-changed-sides = 인원을 맞추려고 { $name } 님이 팀을 옮겼어요
stand-in-started = 봇이 { $name } 님 대신 하고 있어요
stand-in-continues = 봇이 계속 { $name } 님 대신 하고 있어요
stand-in-ended = { $name } 님이 돌아왔어요
seat-reissued = 방장이 { $name } 님 자리의 새 링크를 만들었어요
seat-reissued-by-owner = 서버 관리자가 { $name } 님 자리의 새 링크를 만들었어요
seat-returned = 방장이 요청을 받아 { $name } 님 자리를 다른 기기에 넘겼어요
seat-returned-by-owner = 서버 관리자가 요청을 받아 { $name } 님 자리를 다른 기기에 넘겼어요
host-changed = 이제 { $name } 님이 방장이에요
help-started = { $name } 님은 이제 도움을 받으며 해요
help-ended = { $name } 님은 이제 도움 없이 해요
move-taken-back = 수를 물렀어요
deck-reshuffled = 버린 카드를 섞어 새 더미를 만들었어요
card-lost = { $name } 님이 제때 뽑지 않아 카드 한 장을 잃었어요
timer-set =
    방장이 차례 타이머를 { $unit ->
        [hour] { $count }시간으로
        [minute] { $count }분으로
       *[second] { $count }초로
    } 맞췄어요
timer-stopped = 방장이 차례 타이머를 껐어요
timer-paused = { $name } 님이 타이머를 멈췄어요
timer-paused-by-host = 방장이 타이머를 멈췄어요
timer-restarted = { $name } 님이 타이머를 다시 시작했어요
timer-restarted-by-host = 방장이 타이머를 다시 시작했어요
timer-ran-out = 시간이 다 되어 봇이 { $name } 님 대신 뒀어요
timer-paused-when-idle = 한 바퀴 동안 아무도 두지 않아 타이머를 멈췄어요
vote-withdrawn =
    { $name } 님이 { $question ->
        [draw] 무승부
        [resign] 기권
       *[rematch] 한 판 더 하자는
    } 제안을 철회했어요
vote-turned-down =
    { $name } 님이 { $question ->
        [draw] 무승부
        [resign] 기권
       *[rematch] 한 판 더 하자는
    } 제안을 거절했어요
vote-lapsed =
    { $question ->
        [draw] 무승부
        [resign] 기권
       *[rematch] 한 판 더 하자는
    } 제안이 만료됐어요
table-talk-called = { $caller } 님이 { $name } 님의 훈수를 지적했어요
table-talk-upheld = { $name } 님의 훈수로 그 팀 모두 카드 한 장을 버려요
table-talk-dismissed = { $name } 님은 훈수를 두지 않은 것으로 판정됐어요
table-talk-lapsed = { $name } 님에 대한 훈수 지적이 만료됐어요
notice-in-english = { $text }
owner-title = 내 서버
owner-locked-title = 서버 관리자용 페이지예요
owner-locked = 열려면 서버 컴퓨터에서 Sequence를 다시 실행하세요. 진행 중인 게임은 계속돼요.
owner-who = 참가 범위
owner-reach =
    { $reach ->
       *[computer] 이 컴퓨터에서만
        [network] 집 네트워크의 기기에서
        [internet] 어디서나
    } 참가할 수 있어요
owner-lan = 집 네트워크 허용
owner-lan-hint = 같은 Wi-Fi의 휴대폰과 TV용이에요. 방화벽이 물으면 허용하세요.
owner-lan-offline = 집 네트워크를 찾지 못했어요. 이 컴퓨터의 Wi-Fi를 확인하세요.
owner-lan-link = 집 네트워크용 링크
owner-tunnel = 인터넷으로 초대
owner-tunnel-offer = 인터넷으로 초대하면 링크가 있는 누구나 Cloudflare를 거쳐 게임에 접속할 수 있어요.
owner-tunnel-warning = 링크가 있는 누구나 Cloudflare를 거쳐 게임에 접속할 수 있어요.
owner-tunnel-link = 인터넷용 링크
owner-tunnel-changes = 링크는 매번 바뀌어요. 새 링크를 연 사람은 자기 자리를 돌려 달라고 요청할 수 있어요.
owner-tunnel-starting = 링크를 열고 확인하는 중이에요. 1분쯤 걸릴 수 있어요…
owner-tunnel-missing = Cloudflare의 무료 프로그램인 cloudflared가 필요해요. 설치하면 링크가 저절로 열려요.
owner-tunnel-get = cloudflared 받기
owner-tunnel-failing = 인터넷 링크가 끊겼어요. 이 컴퓨터의 연결을 확인하세요. 다시 시도하는 중…
owner-qr-label = { $link }의 QR 코드
owner-lasting = 바뀌지 않는 주소
owner-lasting-hint = Tailscale을 설치하고 { $command } 명령을 실행한 뒤, 나오는 주소를 붙여 넣으세요. 다른 터널의 주소도 돼요.
owner-lasting-save = 저장
owner-tables = 테이블
owner-tables-none = 아직 테이블이 없어요.
owner-tables-hint = 자리를 잃은 사람이 있나요? 이름을 눌러 새 링크를 만들어 주세요.
owner-tables-more = 더 보기
owner-phase =
    { $phase ->
        [lobby] 시작 전
       *[playing] 진행 중
        [over] 끝남
    }
owner-reissue-title = { $name } 님의 새 링크
owner-reissue-warning = 테이블의 모두에게 알리고, 예전 기기는 이 자리를 잃어요.
owner-reissue = 링크 만들기
owner-saved-title = 백업과 종료
owner-saved = 모든 수는 두는 즉시 저장돼요. 백업에는 모두의 카드가 들어 있으니 혼자만 보관하세요.
owner-backup = 백업 내려받기
owner-backup-damaged = 백업은 만들었지만 테이블이나 게임 { $count }개가 손상되어 있어요
owner-stop = 서버 끄기
owner-stop-title = 서버를 끌까요?
owner-stop-warning = 다시 켤 때까지 아무도 게임을 할 수 없어요. 테이블은 모두 보관돼요.
owner-stopped-title = Sequence가 종료됐어요
owner-stopped = 테이블은 모두 보관돼 있어요. 이어 하려면 Sequence를 다시 실행하세요.
own-seat-title = 이 기기에서 누가 하나요?
own-seat-open = { $name } 자리에서 하기
own-seat-play-here = 이 자리를 이 기기에서 하기
player-page = 내 프로필과 기기
player-title = 내 프로필
player-about = 비밀번호 없이도 내 게임과 모임이 그대로 이어져요.
player-none = 이 기기에는 아직 이름을 입력한 사람이 없어요.
player-save-name = 저장
player-renamed = 이름을 저장했어요
player-sharing = 이 기기를 쓰는 사람
player-sharing-hint = 함께 써도 게임은 각자 따로 남아서, 아이에게 기기가 없어도 돼요.
player-add = 플레이어 추가
player-add-name = 이름
player-add-confirm = 추가
player-no-name = 아직 이름 없음
player-devices = 내 기기
player-device-unknown = 브라우저
player-device-this = 이 기기
player-device-seen = 마지막 사용: { $date }
player-device-add = 기기 추가
player-device-add-hint = 다른 기기로 스캔하거나 그 기기에서 링크를 여세요. { $minutes }분 안에 한 번만 쓸 수 있어요.
player-link-warning = 여는 사람은 누구나 내 이름으로 게임할 수 있으니 남에게 보여 주지 마세요.
player-device-added = 기기를 추가했어요
player-device-remove = 삭제
player-device-remove-title = 이 기기를 삭제할까요?
player-device-remove-warning = 그 기기에서는 내 자리와 모임이 바로 사라져요. 다른 기기에는 그대로 남아요.
player-device-last-warning = 하나뿐인 기기예요. 삭제하면 전적은 모임 운영자만, 그 모임에서만 되찾아 줄 수 있어요.
player-data = 내 데이터
player-download = 모두 내려받기
player-delete = 내 프로필 삭제
player-delete-title = 프로필을 삭제할까요?
player-delete-warning = 내 게임, 성장 기록, 기기가 영구히 삭제돼요. 모임에는 내 이름 없이 다른 사람들의 전적만 남아요.
player-deleted = 프로필을 삭제했어요
link-title = 개인 링크
link-device = 이 기기에서 { $name } 님으로 플레이할까요?
link-device-unnamed = 내 게임을 이 기기로 가져올까요?
link-device-hint = 테이블, 모임, 성장 기록도 함께 와요.
link-device-accept = 이 기기 추가
link-member = { $name } 님, 다시 만나 반가워요
link-member-hint = 이 링크로 { $group }의 멤버 자격과 전적을 되찾아요.
link-member-accept = 모임으로 돌아가기
own-game-outcome =
    { $outcome ->
        [won] 승리
        [lost] 패배
       *[drawn] 무승부
    }
progress-title = 내 성장 기록
progress-loading = 내 게임을 찾는 중…
progress-counted = 최근 { $count }판 중 봇과 일대일로 한 게임이에요. 기보에서 이어 했거나, 수를 물렀거나, 봇이 대신 둔 게임은 빠져요.
progress-levels = 봇별 전적
progress-results =
    { $games ->
        [0] 아직 안 해 봄
       *[other]
            { $drawn ->
                [0] { $games }전 { $won }승
               *[other] { $games }전 { $won }승 { $drawn }무
            }
    }
progress-step =
    { bot-level } 봇으로 { $direction ->
        [up] 올리기
       *[down] 낮추기
    }
progress-step-why = 이 수준에서 최근 { $games }판 중 { $won }판을 이겼어요.
progress-mistakes = 게임당 실수
progress-no-reviews = 봇과 한 판을 끝내면 1분쯤 뒤에 코치가 실수를 세어 줘요.
progress-plot = 막대 하나가 한 판이에요.
progress-plot-line = 막대 하나가 한 판이고, 선은 최근 { $count }판의 평균이에요.
progress-game = { $date }: 실수 { $count }번
progress-too-early = { $count }판 더 하면 흐름을 알 수 있어요.
progress-trend =
    { $kind ->
        [fewer] 실력이 늘고 있어요. 최근 { $games }판에서 게임당 { $before }번이 { $now }번으로 줄었어요.
        [more] 최근 { $games }판에서 게임당 { $before }번이 { $now }번으로 늘었어요.
       *[steady] 뚜렷한 변화는 없어요. 최근 { $games }판은 게임당 { $now }번, 그전에는 { $before }번이었어요.
    }
progress-habit = 가장 잦은 실수
progress-no-habit = 아직 눈에 띄는 것은 없어요.
progress-kind =
    { $kind ->
        [missed_win] 이길 기회 놓치기
        [missed_sequence] 시퀀스 놓치기
        [missed_block] 막지 않기
        [missed_removal] 칩 빼지 않기
        [missed_trade] 죽은 카드 들고 있기
        [wasted_jack] 잭 너무 일찍 쓰기
       *[missed_build] 엉뚱한 곳에 줄 만들기
    }
progress-kind-count = 최근 { $games }판에서 { $count }번
progress-kind-advice =
    { $kind ->
        [missed_win] 두기 전에 내 칩 네 개가 이어진 줄이 있는지 보세요. 모서리도 세어요.
        [missed_sequence] 두기 전에 내 칩 네 개가 이어진 줄이 있는지 보세요. 모서리도 세어요.
        [missed_block] 내 줄보다 상대의 가장 긴 줄을 먼저 보세요.
        [missed_removal] 한 눈 잭은 거의 완성된 줄에 쓸 때 가장 좋아요.
        [missed_trade] 죽은 카드 교환은 공짜고, 차례도 그대로예요.
        [wasted_jack] 잭은 시퀀스를 완성하거나 막을 때까지 아껴 두세요.
       *[missed_build] 내 줄 두 개에 함께 걸치고, 다섯 개를 이을 공간이 있는 칸을 고르세요.
    }
progress-training = 연습할 퍼즐
progress-streak =
    { $count ->
        [0] 오늘부터 연속 기록에 도전하세요
       *[other] { $count }일 연속
    }
progress-longest = 최고 기록은 { $count }일
progress-solve-today = 오늘의 퍼즐 풀기
push-title =
    { $kind ->
        [full] 모두 앉았어요. 카드를 나눠 주세요
        [started] 게임이 시작돼요
        [over] 게임이 끝났어요
        [expiring] 게임이 곧 삭제돼요
       *[turn] 내 차례예요
    }
push-company =
    { $others ->
        [0] { $name } 님과
       *[other] { $name } 님 외 { $others }명과
    } 하는 게임
push-you-lead = { push-company }. 내가 먼저 둬요.
push-result =
    { $count ->
        [0] 무승부예요.
        [1] { $name } 님이 이겼어요.
       *[other] { $name } 님의 팀이 이겼어요.
    }
push-keep = { $code } 테이블이 약 { $days }일 뒤에 삭제돼요. 남겨 두려면 열어 주세요.
push-service-unknown = 이 서버는 이 브라우저의 푸시 서비스로 알림을 보내지 않아요. 관리자가 --push-hosts 옵션으로 추가할 수 있어요
push-key-invalid = 구독 키가 P-256 공개 키가 아니에요
too-many-subscriptions = 이 자리는 이미 브라우저 { $most }개에 알림을 보내요. 그중 하나에서 알림을 끄세요
unknown-player = 이 기기는 이제 그 플레이어로 로그인되어 있지 않아요
cross-site-request = 이 서버의 페이지에서만 할 수 있어요
link-spent = 이미 썼거나 만료된 링크예요. 새 링크를 요청하세요
no-such-device = 내 기기가 아니에요
no-seat-of-yours = 그 테이블에는 내 자리가 없어요
seat-has-player = 이미 주인이 있는 자리예요
player-already-seated = 이미 이 테이블에 자리가 있는 플레이어예요
player-needs-name = 모임에 가입하기 전에 이름을 입력하세요
too-many-devices = 기기는 한 사람당 { $most }대까지예요. 먼저 하나를 삭제하세요
too-many-players-here = 한 기기에는 { $most }명까지예요. 먼저 한 명을 삭제하세요
too-many-players = 새 플레이어가 너무 많아요. { $seconds }초 뒤에 다시 해 보세요
too-many-puzzles = 성장 기록은 퍼즐 { $most }개까지 저장할 수 있어요
preferences-too-large = 설정은 { $most }바이트까지 저장할 수 있어요
no-such-group = 그 링크에는 모임이 없어요. 바뀌었을 수 있으니 새 링크를 요청하세요
members-only = 모임 멤버만 할 수 있어요
organisers-only = 모임 운영자만 할 수 있어요
no-such-member = 이 모임에 없는 사람이에요
removed-from-group = 이 모임에서 탈퇴 처리됐어요. 운영자가 다시 받아 줄 수 있어요
group-full = 모임 멤버는 { $most }명까지예요
too-many-entries = 지금까지 가입한 멤버가 { $most }명이 되어 더 받을 수 없어요
too-many-groups = 모임은 한 사람당 { $most }개까지예요. 먼저 하나에서 나가세요
organiser-needs-player = 기기로 가입한 멤버만 운영자가 될 수 있어요
last-organiser = 모임에는 운영자가 있어야 해요. 먼저 다른 사람을 지정하세요
merge-with-itself = 서로 다른 두 사람을 고르세요
merge-into-absent = 그러면 { $name } 님이 모임에 못 들어와요. 반대 방향으로 합치세요
member-cannot-play = { $name } 님이 기기로 모임에 가입해야 자리를 맡아 둘 수 있어요
too-many-screens = TV는 모임당 { $most }대까지예요. 먼저 하나를 삭제하세요
bad-screen-code = TV 코드가 아니에요. 코드는 영문과 숫자 여섯 자리예요
no-such-result = 이 모임의 게임이 아니에요
teams-unequal = 팀마다 인원이 같아야 해요
result-needs-member = 적어도 한 명은 모임 멤버여야 해요
member-listed-twice = 한 사람은 한 자리만 맡을 수 있어요
bad-result-date = { $year }년부터 오늘까지의 날짜를 입력하세요
too-many-results = 모임의 게임이 { $most }판이 되면 더는 직접 입력할 수 없어요
no-such-season = 이 모임에 없는 시즌이에요
season-has-no-games = 게임이 한 판은 있어야 시즌을 마감할 수 있어요
season-stays-closed = 마지막으로 마감한 시즌만, 같은 해에만 다시 열 수 있어요
too-many-seasons = 시즌은 한 해에 { $most }개까지예요
owner-only = 서버 관리자만 할 수 있어요. 관리자 페이지를 열려면 서버 컴퓨터에서 Sequence를 다시 실행하세요
owner-bad-address = https://games.example.org 같은 링크 앞부분만 쓰세요
owner-set-at-start = 명령줄에서 정한 설정이에요. 거기서 바꾸고 다시 실행하세요
owner-tunnel-untrusted = 인터넷으로 초대하려면 --trusted-proxies에 { $address } 주소를 추가하고 다시 실행하세요
owner-backup-postgresql = PostgreSQL 데이터베이스는 pg_dump로 백업하세요
owner-backup-failed = 백업을 만들지 못했어요. { $cause }
players-only = 자리에 앉은 사람만 할 수 있어요
host-only = 방장만 할 수 있어요
unknown-token = 이 테이블 자리의 토큰이 아니에요
no-such-seat = { $seat }번 자리는 없어요. 자리는 0~{ $last }번이에요
game-started = 게임이 이미 시작됐어요
game-not-started = 게임이 아직 시작되지 않았어요
seat-count = { $players }인 테이블에는 자리가 { $count }개가 아니라 { $players }개 필요해요
resume-game-over = 끝난 게임이에요. 이어 하려면 더 앞의 수를 고르세요
resume-needs-one-person = 기보에는 모든 카드가 나와서 혼자서만 이어 할 수 있어요
table-full = 자리가 다 찼어요. 관전하거나 방장에게 자리를 부탁하세요
seat-taken = 이미 누가 앉은 자리예요
rename-in-team-game = 팀전 중에는 이름을 바꿀 수 없어요
bad-seat-order = 순서에는 0~{ $last }번 자리가 한 번씩 있어야 해요
too-many-seated = { $people }명이 앉아 있어서 { $players }인 테이블로 바꿀 수 없어요
no-such-side = 이 테이블의 팀은 0~{ $last }번이에요
red-needs-three-sides = 빨강은 세 팀일 때만 써요
resumed-table-is-fixed = 기보에서 이어 하는 테이블이라 자리와 규칙을 바꿀 수 없어요
seats-still-empty = 아직 빈자리가 { $count }개 있어요. 기다리거나 봇을 넣으세요
stale-move = 고르는 사이에 게임이 진행됐어요. 다시 살펴보세요
nothing-to-draw = 뽑을 카드가 없어요
player-still-here = { $name } 님이 아직 있어요. 둘 때까지 1분만 기다려 주세요
no-stand-in = { $name } 님을 대신하는 봇이 없어요
player-connected = { $name } 님이 접속 중이라 자기 메뉴에서 직접 자리를 옮길 수 있어요
seat-request-gone = 이미 처리됐거나 취소된 요청이에요
table-moved-on = 테이블 상황이 바뀌었어요
no-person-in-seat = 그 자리에는 사람이 없어요
chat-in-team-game = 팀전 중에는 채팅할 수 없어요. 대신 한마디를 보내 보세요
no-timer = 이 테이블에는 차례 타이머가 없어요
table-talk-own-side = 훈수는 우리 팀이 아니라 상대에게 지적해요
table-talk-by-bot = 봇은 훈수를 두지 않아요
table-talk-pending = 방장이 아직 지난 지적을 판정하지 않았어요
table-talk-already-paid = 그 팀은 이번 바퀴에 이미 훈수 벌칙을 받았어요
table-talk-not-called = 훈수를 지적한 사람이 없어요
table-talk-allowed = 이 테이블에서는 팀원끼리 상의해도 돼요
undo-needs-bots = 혼자 봇과 할 때만 무를 수 있어요
undo-with-stand-in = 먼저 봇에게서 자리를 돌려받으세요
nothing-to-undo = 아직 둔 수가 없어서 무를 수 없어요
no-vote = 진행 중인 투표가 없어요
vote-of-other-side = 상대 팀이 정할 일이에요
vote-already-open =
    이미 { $question ->
        [draw] 무승부로 할지
        [resign] 기권할지
       *[rematch] 한 판 더 할지
    } 투표 중이에요
draw-offered-too-soon = 우리 팀의 다음 차례가 지나야 무승부를 다시 제안할 수 있어요
bots-refuse-draw = 봇은 게임판이 가득 찼을 때만 무승부에 동의해요
reissued-seat-must-play = 링크를 새로 받은 자리예요. 먼저 한 차례 두세요
rematch-too-soon = 한 판 더는 게임이 끝난 뒤에 할 수 있어요
no-such-table = 그 코드의 테이블이 없어요. 만료됐을 수도 있어요
no-such-game = 그 링크에는 끝난 게임이 없어요
no-such-puzzle = 그 링크에는 퍼즐이 없어요
record-not-yet = 기보에는 모든 카드가 나와서 게임이 끝나야 볼 수 있어요
seat-since-lost = 그사이 내놓았거나, 옮겼거나, 링크를 새로 만든 자리예요
hints-off = 이 테이블은 힌트가 꺼져 있어요. 방장이 카드를 나누기 전에 켤 수 있어요
name-empty = 이름을 입력하세요
name-too-long = 이름은 { $most }자까지인데 { $count }자예요
message-empty = 메시지를 입력하세요
message-too-long = 메시지는 { $most }자까지인데 { $count }자예요
too-many-requests = 요청이 너무 많아요. { $seconds }초 뒤에 다시 해 보세요
too-many-tables = 새 테이블이 너무 많아요. { $seconds }초 뒤에 다시 해 보세요
too-many-wrong-codes = 테이블 코드를 너무 많이 틀렸어요. { $seconds }초 뒤에 다시 해 보세요
too-many-analyses = 힌트와 복기 요청이 너무 많아요. { $seconds }초 뒤에 다시 해 보세요
too-many-messages = 메시지가 너무 많아요. { $seconds }초 뒤에 다시 해 보세요
too-many-seat-requests = 자리 요청이 너무 많아요. { $seconds }초 뒤에 다시 해 보세요
too-many-connections = 이 네트워크에서 접속이 너무 많아요
too-many-watchers = 이 테이블에 관전자가 너무 많아요
server-full = 서버가 가득 찼어요. 잠시 뒤에 다시 해 보세요
server-busy = 서버가 많이 바빠서 진행 중인 게임을 먼저 처리하고 있어요. 1분 뒤에 다시 해 보세요
server-behind = 서버가 많이 바빠서 처리하지 못했어요. 게임은 안전하니 잠시 뒤에 다시 해 보세요
coach-busy = 코치가 바빠요. 잠시 뒤에 다시 해 보세요
worker-stopped = 서버 작업이 멈췄어요. 다시 해 보세요
database-away = 지금은 서버가 게임을 저장하거나 불러올 수 없어요. 게임은 안전하니 잠시 뒤에 다시 해 보세요
request-too-large = 요청이 너무 커요. 기보가 있으면 1 MB, 없으면 16 KB까지예요
bad-request = 요청을 읽을 수 없어요
no-such-route = 없는 경로예요. 목록은 /docs에 있어요
wrong-method = 이 경로에서 받지 않는 메서드예요. 받는 메서드는 /docs에 있어요
token-needed = Authorization: Bearer 헤더에 토큰이 필요해요
request-not-an-object = Content-Type: application/json 헤더와 함께 JSON 객체를 보내세요
request-not-unicode = 요청에 올바른 유니코드가 아닌 텍스트가 있어요
request-field-missing = 요청에 { $field } 필드가 필요해요
request-field-unknown = { $field } 필드는 없어요
request-field-invalid = { $field }: { $reason }
socket-needs-hello = 첫 메시지는 { "{" }"token": "..."{ "}" } 형식이어야 해요. 관전하려면 null을 쓰세요
colours-repeated = colours에는 { $sides }개 팀마다 서로 다른 색이 필요해요
settings-large-print = 큰 글씨
settings-theme = 테마
settings-theme-auto = 자동
settings-theme-light = 밝게
settings-theme-dark = 어둡게
settings-confirm = 둘 때마다 확인
settings-confirm-touch = 터치할 때
settings-confirm-always = 항상
settings-confirm-never = 안 함
settings-mark-spaces = 놓을 칸 표시
settings-mark-spaces-hint = 내 차례에 내 카드로 놓을 수 있는 칸을 색칠해요.
settings-four-colour = 4색 카드
settings-four-colour-hint = 클로버는 초록, 다이아몬드는 파랑이에요.
settings-sounds = 소리
settings-volume = 음량
settings-vibrate = 내 차례에 진동
settings-turn-in-title = 탭 제목에 내 차례 표시
settings-animations = 애니메이션
settings-animations-hint = 기기에서 동작 줄이기를 켜면 항상 꺼져요.
settings-speech = 읽어 주기
settings-speech-off = 안 함
settings-speech-moves = 둔 수
settings-speech-cards = 내 카드도
settings-speech-off-hint = 둔 수와 누구 차례인지를 이 기기가 읽어 줄 수 있어요.
settings-speech-moves-hint = 둔 수와 누구 차례인지를 읽어 줘요.
settings-speech-cards-hint = 내 카드도 읽어 주니 이어폰을 쓰세요. 함께 쓰는 기기에서는 읽지 않아요.
settings-speech-no-voice = 이 기기에는 이 언어의 음성이 없어요. 기기 설정에서 추가할 수 있어요.
new-table-title = 새 테이블
new-table-way = 어떻게 할까요?
new-table-people = 몇 명인가요?
setup-table-size = 테이블
new-table-teams = 팀
new-table-more-bots = 봇을 넣어 더 큰 테이블로
new-table-bot-level = 봇 수준
new-table-open = 테이블 열기
new-table-way-own = 각자 화면
new-table-way-own-hint = 같은 방에 있든 지구 반대편에 있든, 각자 링크를 열어요.
new-table-way-tv = 이 TV로
new-table-way-tv-hint = 게임판은 이 화면으로 함께 보고, 카드는 각자 휴대폰으로 봐요.
new-table-way-pass = 기기 하나로
new-table-way-pass-hint = 이 기기를 돌려 가며 해요. 차례 사이에는 카드가 가려져요.
new-table-uneven = { $count }명은 팀을 똑같이 나눌 수 없어서 봇이 한 자리를 채워요.
new-table-size =
    { $bots ->
        [0] { table-size }
       *[other] { table-size } + 봇 { $bots }명
    }
setup-timer = 차례 타이머
setup-timer-none = 없음
setup-drawing = 카드 뽑기
setup-drawing-relaxed = 편하게
setup-drawing-relaxed-hint = 카드가 자동으로 뽑혀요.
setup-drawing-strict = 엄격하게
setup-drawing-strict-hint = 설명서대로예요. 다음 사람이 두기 전에 직접 뽑지 않으면 그 카드를 잃어요.
setup-hints = 힌트 허용
setup-hints-hint = 혼자 봇과 할 때는 항상 켜져 있어요.
setup-as-printed = 설명서대로
setup-talk = 팀원끼리 훈수
setup-talk-quiet = 금지
setup-talk-penalty = 벌칙 한 장
setup-talk-chat = 허용, 채팅 가능
setup-sequences = 이기는 시퀀스 수
setup-hand-size = 손패 장수
setup-trades = 차례당 죽은 카드 교환
setup-wild-jacks = 만능 잭
setup-must-trade = 죽은 카드는 꼭 교환
setup-full-board = 게임판이 가득 차면 무승부
setup-lock-five = 칩 다섯 개만 고정
setup-lock-five-hint = 줄이 더 길면 남는 칩은 뺄 수 있어요.
setup-board = 다른 게임판
setup-board-hint = 칸을 섞거나, 집에 있는 게임판을 입력하거나 붙여 넣으세요.
setup-board-label = 게임판: 카드 열 장씩 열 줄, 모서리는 **
setup-board-shuffle = 다시 섞기
setup-board-usual = 기본 게임판에서 시작
setup-house-rules = 하우스 룰
setup-house-rules-on = { $count }개 켜짐
setup-wild-suits =
    { $suits ->
       *[CD] 클로버와 다이아몬드
        [CH] 클로버와 하트
        [CS] 클로버와 스페이드
        [DH] 다이아몬드와 하트
        [DS] 다이아몬드와 스페이드
        [HS] 하트와 스페이드
    }
duration =
    { $unit ->
        [hour] { $count }시간
        [minute] { $count }분
       *[second] { $count }초
    }
terms-strict = 엄격하게: 직접 뽑지 않으면 카드를 잃어요
terms-relaxed = 카드는 자동으로 뽑혀요
terms-hints = 힌트 허용
terms-no-hints = 힌트 없음
terms-talk-quiet = 팀원끼리 훈수 금지
terms-talk-penalty = 훈수를 두면 그 팀 모두 한 장씩 버려요
terms-talk-chat = 팀원끼리 상의하고 채팅해도 돼요
terms-lock-five = 한 줄에서 칩 다섯 개만 고정
terms-house-rule = 하우스 룰
terms-timer = 차례당 { duration }, 지나면 봇이 대신 둬요
terms-sequences = 시퀀스 { $count }개면 승리
terms-hand-size = 각자 카드 { $count }장
terms-house-hand-size = 손패 { $count }장
terms-trades = 죽은 카드는 차례당 { $count }장까지 교환
terms-wild-jacks =
    만능 잭: { $suits ->
       *[CD] 클로버와 다이아몬드
        [CH] 클로버와 하트
        [CS] 클로버와 스페이드
        [DH] 다이아몬드와 하트
        [DS] 다이아몬드와 스페이드
        [HS] 하트와 스페이드
    }
slow-game = 느긋한 게임
slow-game-hint = 며칠에 걸쳐 해요. 자리를 비워도 방장은 그대로예요.
slow-next-game = 다음 게임
slow-kept = 곧 삭제될 테이블이었는데, 열었으니 계속 남아요.
slow-waiting = 나를 기다리는 게임
slow-expires = { $date } 전에 열지 않으면 삭제돼요
notify-me = 알림 받기
notify-hint = 게임을 보고 있지 않을 때 내 차례, 시작, 끝을 알려 줘요
notify-offer = 차례가 되면 알려 드릴까요?
notify-decline = 괜찮아요
notify-cannot = 여기서는 알림이 안 돼요
notify-failed = 브라우저가 알림 서비스에 연결하지 못했어요. 시크릿 창에서는 쓸 수 없어요.
notify-obstacle =
    { $obstacle ->
        [needs-https] 알림을 받으려면 주소가 https로 시작해야 하는데, 이 서버는 그렇지 않아요.
        [needs-home-screen] iPhone과 iPad는 홈 화면에서 열어야 알림이 와요. ‘공유’, ‘홈 화면에 추가’를 차례로 누르고 거기서 Sequence를 여세요.
        [blocked] 이 사이트의 알림이 차단되어 있어요. 브라우저 설정에서 허용하세요.
       *[unsupported] 이 브라우저는 알림을 보여 줄 수 없어요.
    }
nudge = 콕 찌르기
nudge-instead = 그래도 서로 알려 줄 수 있어요. ‘콕 찌르기’로 원하는 앱에 테이블 링크를 보내세요.
nudge-copy = 편한 방법으로 보내세요.
nudge-label = 보낼 메시지
nudge-message =
    { $names } 님, Sequence { $count ->
        [1] 두실 차례예요.
       *[other] 게임이 기다리고 있어요.
    }
table-finding = 테이블을 찾는 중…
table-missing-title = 없는 테이블
table-missing = 테이블을 찾을 수 없어요
table-reconnecting = 다시 연결하는 중…
table-waiting-for-room = 서버가 많이 바빠서 게임 중인 사람을 먼저 받고 있어요. 여유가 생기면 바로 여기에 테이블이 나타나요.
table-reconnecting-seated = 다시 연결하는 중… 자리는 그대로 있어요.
table-reconnecting-long = 아직 연결하는 중… 방장이 새 링크를 보내면, 열어서 자리를 돌려 달라고 하세요.
table-heading = Sequence: 테이블 { $code }
invite-tv = TV에 띄우기
invite-tv-address = TV 브라우저에 입력: { $address }
invite-qr-label = 테이블 링크의 QR 코드
invite-link-label = 이 테이블의 링크
invite-copy = 복사
invite-copied = 링크를 복사했어요
invite-selected = 링크를 선택했어요. 이제 복사하세요
private-link-label = 개인 링크
private-link-qr-label = 개인 링크의 QR 코드
private-link-warning = 이 링크를 여는 사람이 자리를 갖고 카드도 보게 돼요. 남에게 보여 주지 마세요.
invite-local-only = 이 컴퓨터에서만 열리는 링크예요. 다른 사람을 부르려면 Sequence를 다시 실행하고, 열리는 페이지에서 초대하세요.
seat-move = 이 자리를 다른 기기로 옮기기
seat-move-hint = 링크를 열면 이 기기에서는 자리가 빠져요.
seat-lend = 이 자리를 봇에게 맡기기
seat-take-back = 봇에게서 자리 돌려받기
seat-hand-back = 자리 돌려주기
seat-reissue = 잃어버린 자리의 새 링크 만들기
seat-make-host = 방장 넘기기
seat-leave = 이 자리 떠나기
seat-leave-title = 이 자리를 떠날까요?
seat-leave-warning = 봇이 이어받고, 이 기기에서는 자리가 빠져요. 방장에게 새 링크를 받을 수 있어요.
seat-leave-confirm = 떠나기
seat-lost = 이제 이 기기의 자리가 아니에요. 옮겼거나, 내놓았거나, 링크를 새로 만들었어요.
seat-link-used = 이제 쓸 수 없는 링크예요. 자리를 옮겼거나 링크를 새로 만들었어요.
seat-offer-warning = 그 사람의 자리와 카드를 가져오는 링크예요. 그 사람에게 기기가 있다면 취소하고 그 기기에서 여세요.
seat-offer-accept = 자리 추가
seat-offer-title = { $name } 님과 이 기기를 함께 쓸까요?
seat-request-open = 내 자리 되찾기
seat-request-choose = 어느 자리인가요?
seat-request-choose-hint = 방장에게 물어볼게요. 다른 기기에 열려 있는 자리는 나오지 않아요.
seat-request-this = 내 자리예요: 돌려받기
seat-request-waiting-title = 방장을 기다리는 중
seat-request-waiting = { $name } 님의 자리를 요청했어요. 본인 확인을 위해 방장에게 이 숫자가 보여요:
seat-request-waiting-hint = 방장이 없으면 서버 관리자가 허락할 수 있어요.
seat-request-refused = 자리를 받지 못했어요. 방장과 이야기한 뒤 다시 요청하세요.
seat-request-question = { $check }번이 뜬 화면에 { $name } 님 자리를 줄까요?
seat-request-allow = 허락
seat-request-refuse = 거절
chat-log-label = 메시지
chat-empty = 아직 메시지가 없어요.
chat-players-only = 플레이어만 쓸 수 있어요.
chat-closed = 훈수를 막기 위해 팀전 중에는 채팅이 닫혀요.
chat-who = 누가 쓰나요?
chat-choose-name = 이름 선택
chat-field-label = 메시지
chat-send = 보내기
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] 안녕하세요
        [good_luck] 행운을 빌어요
        [thanks] 고마워요
        [be_right_back] 금방 올게요
        [back] 돌아왔어요
        [good_game] 재미있었어요
    }
scorebook-empty = 첫 게임이 끝나면 여기에 승수가 나와요.
scorebook-player = 플레이어
scorebook-wins = 승
scorebook-draws = 무
scorebook-games = 게임
tv-title = TV로 보는 테이블 { $code }
tv-show-a-table = 또는 이미 열린 테이블 띄우기
tv-show = 띄우기
tv-back-to-table = { $code } 테이블로 돌아가기
tv-full-screen = 전체 화면
tv-scan-to-sit = 스캔하고 앉으세요
tv-winning-run = 승리한 시퀀스
tv-turning-point = 승부처
tv-turning-play = 승부처: { $name } 님이 { $space }에 { CARD($card) } 냈어요.
tv-scan-to-join = 스캔해서 참가하세요
`;export{e as default};