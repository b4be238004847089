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
