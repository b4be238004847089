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
