# Korean, model-translated.
# Sentences are in 해요체, buttons are nouns, and the player is not named (내 for "your"). Names go in “ ”.
# All four directions end in 쪽, so particles after them are fixed. Other gaps take a fixed noun, a counter or a colon.
# tile: 타일; board: 보드; cell: 칸; position: 배치; game: 게임 (counted in 판)
# move: 수 (2048), 이동 (match-3); merge: 합치기; swipe: 밀기
# corner: 구석; edge: 가장자리; line: 줄 (a variation: 수순); chain: 체인
# coach: 코치; habit: 습관; review: 복기; hint: 힌트; key moment: 승부처
# chance: 확률; accuracy: 정확도; a good player: 고수
# puzzle: 퍼즐; lesson: 레슨; drill: 훈련; rating: 레이팅
# Learn: 배우기; Explore: 분석; replay: 리플레이; daily: 오늘의 …, 데일리
# records: 기록; backup: 백업; progress: 진행 상황
# level: 레벨; match: 매치; swap: 맞바꾸기; match-3: 매치3
# candy: 사탕; jelly: 젤리; special: 특수 사탕
# stripe: 줄무늬; bomb: 폭탄; rainbow: 무지개
# stone: 돌; banded stone: 쇠띠 돌; cage: 새장; moss: 이끼; fruit: 과일; basket: 바구니
# Auto: 자동 on a button, 자동 플레이 in a sentence; undo: 되돌리기
# inaccuracy: 부정확; mistake: 실수; blunder: 대실수

score: 점수
best: 최고 점수
move_count: "{{.Count}}수"
daily_move_count: 데일리 · {{.Count}}수
intro: 드래그하거나 방향키를 누르면 타일이 모두 밀려요. 같은 숫자끼리는 합쳐져요. 2와 2가 만나면 4!
intro_short: 밀어서 움직여요
intro_next: "{{.Value}} 타일 두 개를 합쳐 {{.Tile}} 타일을 만드세요. 보드가 차기 전에 {{.Goal}}까지 가 봐요!"
intro_next_short: "{{.Value}} 두 개를 합쳐요"
intro_tap: 보드를 드래그하거나 방향키를 누르세요.
undo: 되돌리기
redo: 다시 실행
new: 새 게임
new_game: 새 게임
empty: 빈칸
close: 닫기
dismiss: 닫기
chosen: 선택됨
auto: 자동
"on": 켬
"off": 끔
less: "{{.Name}}: 줄이기"
more: "{{.Name}}: 늘리기"
milliseconds: "{{.Count}}ms"
seconds: "{{.Count}}초"
percent: "{{.Count}}%"
date: "{{.Year}}.{{.Month}}.{{.Day}}"
sentences: "{{.Value}} {{.Other}}"

won.title: "{{.Tile}} 달성!"
won.detail: 어디까지 갈 수 있을까요?
won.keep_going: 계속하기
over.title: 게임 오버
over.detail: 더 둘 수가 없어요 · {{.Score}}점
over.lost: 더 둘 수가 없어요. {{.Tile}} 타일을 만들고 {{.Score}}점을 얻었어요.
over.best: 최고 기록!
over.review: 코치의 조언

help.title: 게임 방법
help.rules: 화면을 밀거나 드래그하거나 방향키를 누르면 모든 타일이 그쪽으로 밀려요. 같은 숫자 둘이 만나면 하나로 합쳐지고, 그 합만큼 점수가 올라요. 한 수 둘 때마다 2나 4가 새로 나와요.
help.goal: 2048 타일을 만들면 승리하고, 그 뒤로도 계속할 수 있어요. 아무것도 움직일 수 없으면 게임이 끝나요. 가장 큰 타일은 한쪽 구석에 두는 게 좋아요.
help.saving_title: 언제나 자동 저장
help.saving: 한 수 한 수 바로 저장돼요. “되돌리기”는 얼마든지 쓸 수 있고, “새 게임”을 누르기 전으로도 돌아가요. 게임과 최고 점수는 보드 크기마다 따로 남아요.
help.keys: 단축키
help.move: 이동
help.confirm: 색깔 버튼 누르기
help.back: 화면이나 알림 닫기
help.browse: 화면 안에서 이동
help.quit: 종료
help.about: Tilewise {{.Version}} · MIT 라이선스 · 네트워크, 계정, 광고 없음
key.arrows: 방향키
key.keypad: 키패드 8 4 2 6
key.backspace: Backspace
key.enter: Enter
key.space: Space
key.ctrl: Ctrl
key.shift: Shift
key.esc: Esc
key.del: Del
key.home: Home
key.end: End
key.page_up: Page Up
key.page_down: Page Down

settings.title: 설정
settings.theme: 테마
settings.theme_hint: 자동은 시스템의 라이트/다크 모드를 따라요.
settings.language: 언어
settings.language_hint: 자동은 시스템을 따라요.
settings.player: 내 이름
settings.player_hint: 게임 기록에 함께 남아요.
settings.size: 보드 크기
settings.size_hint: 크기마다 따로 저장돼요.
settings.goal: 승리 타일
settings.goal_hint: 다음 판부터 적용돼요.
settings.four_chance: 4가 나올 확률
settings.four_chance_hint: 다음 판부터 적용돼요. 최고 점수는 10%일 때만 남아요.
settings.motion: 움직임
settings.animation: 애니메이션
settings.animation_hint: 끄면 움직이는 효과가 없어져요.
settings.slide: 밀기
settings.slide_hint: 타일이 밀리는 시간이에요.
settings.pop: 팝 효과
settings.pop_hint: 타일이 합쳐지거나 생기는 시간이에요.
settings.pop_scale: 팝 크기
settings.pop_scale_hint: 합친 타일이 부푸는 정도예요.
settings.window: 창
settings.scale: 배율
settings.scale_hint: 화면 전체의 크기예요. 자동은 시스템을 따라요.
settings.input: 조작
settings.swipe_distance: 미는 거리
settings.swipe_distance_hint: 이만큼 밀어야 움직여요.
settings.key_repeat: 키 반복
settings.key_repeat_hint: 누르고 있으면 계속 움직여요.
settings.arrows: 화면 방향 버튼
settings.arrows_hint: 한 손이나 마우스로 버튼을 눌러 2048을 해요.
settings.coach: 코치
settings.coach_hint: 손해 보기 전에 말려 줘요. 도움받은 게임으로 쳐요.
settings.clock: 시계
settings.clock_hint: 전체 시간과 큰 타일별 시간을 보여 줘요.
clock.split: "{{.Tile}}까지 {{.Value}}"
clock.level: "{{.Tile}}까지 {{.Value}}, 최고 기록과 같아요"
clock.ahead: "{{.Tile}}까지 {{.Value}}, 최고 기록보다 {{.Other}} 빨라요"
clock.behind: "{{.Tile}}까지 {{.Value}}, 최고 기록보다 {{.Other}} 느려요"
settings.file: "설정과 직접 만든 테마는 여기에 있어요: {{.Path}}"
theme.auto: 자동
theme.classic: 클래식
theme.dark: 다크
theme.contrast: 고대비
theme.colorblind: 색약 모드
theme.garden: 정원
theme.neon: 네온

notice.set_aside: "저장 파일이 손상되어 쓸 수 없었어요. 여기에 보관했어요: {{.Path}}"
notice.recovered: "저장된 게임이 손상되어, 살릴 수 있는 수를 모두 복구했어요. 손상된 파일은 여기에 보관했어요: {{.Path}}"
notice.newer: "더 최신 버전의 Tilewise에서 만든 파일이라 그대로 두었어요: {{.Path}}"
notice.unreadable: "저장 파일을 읽지 못했어요: {{.Value}}. 위치: {{.Path}}"
notice.not_saving: 게임이 저장되지 않고 있어요. 디스크가 꽉 찼거나 {{.Path}} 폴더가 읽기 전용인가요? 계속 플레이해도 돼요. 가능해지면 마저 저장할게요.
notice.rescued: "{{.Folder}} 폴더에 쓸 수 없어요. 디스크가 꽉 찼거나 읽기 전용인가요? 게임은 잠시 {{.Path}}에 보관했다가 알아서 제자리로 옮길게요."
notice.vanished: "게임 폴더가 옮겨지거나 삭제되어, 이 게임을 위해 새로 만들었어요. 다른 게임을 되찾으려면 백업을 열거나 예전 폴더의 파일을 여기에 복사하세요: {{.Path}}"
notice.online_only: "일부 게임이 iCloud에만 있어서, 다운로드하기 전에는 보이지 않아요. Finder에서 이 폴더에 “다운로드 유지”를 선택하세요: {{.Path}}"
notice.doubtful: "저장된 게임을 열었지만 문제가 있어요: {{.Value}}. 위치: {{.Path}}"
notice.opened_with_doubt: "기록을 열었지만 문제가 있어요: {{.Value}}."
notice.forked: 한 게임이 두 곳에서 다르게 진행됐어요. 둘 다 기록에 남겼어요.
notice.caught_up: 가장 최근 게임을 불러왔어요
notice.restored: 저장된 게임이 예전 사본으로 돌아가 있었어요. 그 뒤에 둔 수를 다시 넣었어요.
notice.full: 이 게임은 한도인 5,000,000수에 도달했어요.
notice.faults: "{{.Fault}} (오류 {{.Count}}개 전체 보기: “tilewise config check”)"
notice.setting_waits: 이 설정을 아직 {{.Path}}에 저장하지 못했어요. 가능해지면 바로 저장할게요.
notice.setting_unsaved: 이 설정은 {{.Path}}에 저장하지 못해서 종료할 때까지만 유지돼요.

fault.at: "{{.Source}}: {{.What}}"
fault.at_line: "{{.Source}}, {{.Line}}번째 줄: {{.What}}"
fault.the_file: 파일 전체
fault.unreadable: "파일을 읽을 수 없어요: {{.Value}}"
fault.too_large: 파일이 1MB보다 커요
fault.too_many_aliases: 별칭을 펼치면 값이 100,000개를 넘어요
fault.not_yaml: YAML 형식이 아니에요. 이 줄이나 바로 위에 빠진 콜론, 따옴표, 괄호나 잘못된 들여쓰기, 엉뚱한 문자가 없는지 보세요
fault.tab_indent: 탭으로 들여 썼어요. 공백을 쓰세요
fault.no_break_space: 줄 바꿈 없는 공백이나 전각 공백이 있어요. 웹에서 복사하면 생기곤 해요. 일반 공백으로 바꾸세요
fault.code_fence: 줄이 ``` 기호로 시작해요. 채팅이나 안내서에서 복사하면 생기곤 해요. 이런 줄은 모두 지우세요
fault.second_document: 여기서 두 번째 문서가 시작돼요. --- 기호를 지우세요
fault.unknown_key: "{{.Key}} 키는 알 수 없어요. 여기서 쓸 수 있는 키: {{.Choices}}"
fault.repeated_key: "{{.Key}} 키가 두 번 나와요"
fault.not_a_section: "{{.Key}}에는 “키: 값” 형태의 줄이 와야 하고, 콜론 뒤는 한 칸 띄어야 해요"
fault.bad_value: '{{.Key}}에 "{{.Value}}" 값은 쓸 수 없어요. 가능한 값: {{.Allowed}}'
fault.bad_colour: '{{.Key}}에 "{{.Value}}" 값은 쓸 수 없어요. "#edc22e" 같은 색상을 쓰세요'
fault.bad_backdrop: '{{.Key}}에 "{{.Value}}" 값은 쓸 수 없어요. 가능한 값: scenes 또는 plain'
fault.unquoted_colour: 'YAML은 {{.Value}} 부분을 주석으로 읽어요. 따옴표로 감싸세요: "{{.Value}}"'
fault.bad_tile: '"{{.Value}}" 값은 타일이 아니에요. 2048 같은 2의 거듭제곱을 쓰세요'
fault.unknown_theme: '"{{.Value}}" 테마는 없어요. 쓸 수 있는 테마: {{.Choices}}'
fault.reserved_name: '"{{.Value}}" 이름은 테마에 쓸 수 없어요. 다른 이름을 고르세요'
fault.repeated_theme: '"{{.Value}}" 테마가 두 번 정의됐어요'
fault.theme_loop: "테마가 서로를 돌아가며 상속하고 있어요: {{.Value}}"
allowed.language: auto, {{.Languages}} 또는 {{.LastLanguage}}
allowed.player: 40자 이내의 한 줄
allowed.window.scale: "auto 또는 0.5부터 4까지의 수(예: 1.5, 150%)"
allowed.board.size: 4, 5 또는 6
allowed.board.goal: "8부터 137438953472까지의 2의 거듭제곱(예: 2048)"
allowed.board.four_chance: "0부터 1까지의 수(예: 0.1)"
allowed.board.clock: true 또는 false
allowed.animation.enabled: true 또는 false
allowed.animation.slide: "0부터 2s까지의 시간(예: 100ms)"
allowed.animation.pop: "0부터 2s까지의 시간(예: 120ms)"
allowed.animation.pop_scale: "1부터 2까지의 수(예: 1.15)"
allowed.input.swipe_distance: 1부터 500까지의 수
allowed.input.key_repeat: true 또는 false
allowed.input.arrows: true 또는 false
allowed.coach.live: true 또는 false
allowed.coach.in_drills: true 또는 false
allowed.match3.rule: lines 또는 groups
allowed.match3.nudge: true 또는 false
fault.missing_key: "{{.Key}} 키가 빠졌어요"
fault.bad_level: '{{.Key}}에 "{{.Value}}" 값은 쓸 수 없어요. 가능한 값: {{.Allowed}}'
fault.bad_shape: "보드는 “board: |” 아래에 6~9행으로 쓰고, 모든 행을 똑같이 6~9칸으로 맞춰야 해요"
fault.bad_cell: '"{{.Value}}" 표기는 칸이 아니에요. . R G B Y P O * # ## 중에서 쓰세요. 색 뒤에는 h, v, b를, 젤리에는 ~ 기호를 붙이고, 구멍은 _ 기호로 써요. “rules: 2”에서는 F, U, M, - 기호와, 색이나 점 뒤의 c도 쓸 수 있어요'
fault.standing_match: 시작부터 보드에 매치가 있어요
fault.no_move: 보드에 매치를 만들 자리가 없어요
fault.unfillable_cell: "{{.Row}}행 {{.Column}}열은 어떤 색을 넣어도 매치가 돼요. 그 칸이나 같은 줄의 사탕을 바꾸세요"
fault.dotted_number: '{{.Key}}의 "{{.Value}}" 값에서 점은 소수점으로 읽혀요. 천 단위 구분이라면 점을 빼세요'
fault.bad_goals: "레벨에는 목표가 1~4개 필요해요: 점수, 레벨에 나오는 색 모으기, 젤리, 이끼, 과일, 보드에 있는 개수 이하의 돌이나 새장"
fault.taken_level: '"{{.Value}}" 이름은 레벨에 쓸 수 없어요. 파일 이름을 바꾸세요'
fault.no_exit: 레벨에 과일이 있는데, 위에 칸이 있는 바구니(U)가 보드에 없어요
fault.later_rules: "과일, 바구니, 새장, 이끼, 빈칸, 돌 목표를 쓰려면 “rules: 2” 줄이 필요해요"
allowed.level.colours: 4, 5 또는 6
allowed.level.moves: 1부터 999까지의 정수
allowed.level.score: 1000000000 이하의 정수
allowed.level.collect: 9999 이하의 정수
allowed.level.stars: "점점 높아지는 점수 세 개(예: [2000, 4000, 6000])"
allowed.sound.volume: "0부터 1까지의 수(예: 0.5, 50%)"
allowed.sound.muted: true 또는 false
allowed.level.rules: 1 또는 2
allowed.level.stones: 보드에 있는 개수 이하의 정수
allowed.level.cages: 보드에 있는 개수 이하의 정수
allowed.level.fruit: 9999 이하의 정수
allowed.level.pointer: "맞바꾸면 보드에 적힌 사탕끼리 매치되는 이웃한 두 칸(예: 3,3 4,3)"
allowed.level.shows: '따옴표로 감싼 칸 최대 네 개(예: "F U")'

twenty48: "2048"
match3: 매치3
moves: 남은 이동
moves_made: 이동 수
hint: 힌트
retry: 재도전
map: 지도
level.number: 레벨 {{.Count}}
level.endless: 무한
level.endless_tip: 최고 {{.Score}}점
level.own: 내가 만든 레벨
level.own_short: 내 레벨
level.daily_short: 데일리
level.lines: 직선 규칙
level.no_stars: 별 없음
level.go_on: 계속하기
level.continue: 이어 하기
level.moves_left: 이동 {{.Count}}회 남음
level.done: 클리어
level.won_with_extra: 추가 이동을 써서 별은 없어요.
level.lost_go_on: "{{.Count}}%까지 왔어요. 별은 못 받지만 {{.Total}}회 더 해 볼까요?"
level.own_hint: 레벨은 {{.Path}}에 파일로 저장돼요. 직접 써도 돼요.
level.stars: 별 {{.Total}}개 중 {{.Count}}개
level.play: 시작
level.won: 레벨 클리어!
level.next: 다음 레벨
level.lost: 이동을 다 썼어요
level.lost_detail: "{{.Count}}%까지 왔어요."
level.unplayable: 이 레벨은 “묶음” 규칙으로 사탕을 놓을 수 없어서 “직선” 규칙으로 진행해요.
level.daily: 오늘의 레벨
level.all: 모든 레벨
level.groups: 묶음 규칙
level.won_next: "{{.Score}}점 · 다음 별은 {{.Total}}점"
level.close: 아까워요!
level.stuck: 맞바꿀 곳이 없어요
level.last_moves: 이동 5회 남음
level.goals_met: 목표 달성!
level.shuffling: 바꿀 곳이 없어 섞어요
level.points: "{{.Score}}점"
level.first_edition: 초판
goal.score: "{{.Count}}점 남음"
goal.colour: "{{.Name}} {{.Count}}개 모으기"
goal.jelly: 젤리 {{.Count}}개 없애기
goal.stones: 돌 {{.Count}}개 깨기
goal.cages: 새장 {{.Count}}개 열기
goal.moss: 이끼 {{.Count}}개 없애기
goal.fruit: 과일 {{.Count}}개 내리기
candy.red: 빨강
candy.green: 초록
candy.blue: 파랑
candy.yellow: 노랑
candy.purple: 보라
candy.orange: 주황
candy.row: "{{.Name}} 가로 줄무늬"
candy.column: "{{.Name}} 세로 줄무늬"
candy.bomb: "{{.Name}} 폭탄"
candy.rainbow: 무지개
candy.blocker: 돌
candy.strong: 쇠띠 돌
candy.hole: 구멍
candy.on_jelly: 젤리 위 {{.Name}}
candy.caged: 새장 속 {{.Name}}
candy.moss: 이끼
candy.fruit: 과일
candy.exit: 바구니
settings.rule: 매치 규칙
settings.rule_hint: 한 줄로 셋, 또는 맞닿은 셋. 다음 판부터 적용돼요.
settings.lines: 직선
settings.groups: 묶음
settings.nudge: 귀띔
settings.nudge_hint: 오래 멈추면 바꿀 곳을 아무거나 짚어 줘요. 힌트로 치지 않아요.
settings.sound: 소리
settings.volume: 음량
settings.volume_hint: 0이면 소리가 안 나요.
help.match3_rules: 이웃한 사탕을 맞바꿔 같은 색을 셋 이상 나란히 놓으세요. 드래그하거나 둘을 차례로 누르면 돼요. 이동 횟수를 다 쓰기 전에 레벨의 목표를 채우세요. 남은 이동은 점수가 되고, 점수에 따라 별을 받아요.
help.stripe: 한 줄에 넷을 맞추면 줄무늬가 생겨요. 가로나 세로 한 줄을 없애요.
help.bomb: L자나 T자로 맞추면 폭탄이 생겨요. 주변을 모두 없애요.
help.rainbow: 한 줄에 다섯을 맞추면 무지개가 생겨요. 사탕과 맞바꾸면 그 색이 모두 사라져요.
help.jelly: 젤리는 그 위의 사탕을 없애면 사라져요. 주름진 젤리는 두 겹이에요.
help.stone: 돌은 사탕이 내려오는 걸 막아요. 옆에서 매치하거나 폭발로 깨세요. 쇠띠 돌은 두 번 쳐야 해요.
help.match3_specials: 특수 사탕끼리 맞바꾸면 더 크게 터져요.
help.swap: 사탕 맞바꾸기
help.switch: 게임 전환
key.swap: Space 누른 뒤 방향키

autoplay: 자동
autoplay.stop: 정지
autoplay.fastest: 최대
hint.compare: 비교
hint.try: "{{.Name}}으로 밀어요"
hint.any: 어느 쪽이든 괜찮아요.
hint.because: "{{.Name}}으로 밀어요. {{.Value}}"
direction.up: 위쪽
direction.down: 아래쪽
direction.left: 왼쪽
direction.right: 오른쪽
grade.best: 최선
grade.tie: 최선급
grade.good: 좋은 수
grade.inaccuracy: 부정확
grade.mistake: 실수
grade.blunder: 대실수
help.autoplay: 2048 자동 플레이
help.live: 코치 켜기/끄기
help.speed: 자동 플레이 속도
help.coach: “힌트”는 최선의 수를 보여 줘요. 한 번 더 누르면 네 방향을 비교해요. “코치”는 습관 하나를 지키게 돕고, 손해 보는 수를 두기 전에 말려 줘요. 같은 수를 한 번 더 두면 그대로 진행돼요. 메뉴의 “자동”은 키를 누르거나 보드를 건드릴 때까지 대신 플레이해요. 자동 플레이가 한 수라도 둔 게임은 최고 점수에 들어가지 않아요.

record.daily: 데일리
record.typed: 직접 배치
record.extra: 추가 이동 {{.Count}}회
record.imported: 가져옴
record.branch: 재도전
record.friend: 친구
record.own: 내 게임
record.solver: 자동 {{.Count}}수
record.hints: 힌트 {{.Count}}회
record.cleared: 레벨 {{.Name}} 클리어
record.not_cleared: 레벨 {{.Name}} 미완료
record.accuracy: 정확도 {{.Count}}%
record.moves: "이동 {{.Count}}회"
record.undos: 되돌리기 {{.Count}}회
record.first: 첫 {{.Tile}}
record.groups: 묶음 규칙
record.daily_not_cleared: 미완료
record.daily_of: "{{.Value}} 데일리"
records.title: 기록
records.games: 게임
records.statistics: 통계
records.loading: 게임을 읽고 있어요…
records.none: 아직 게임이 없어요. 플레이하면 여기에 쌓여요.
records.apart: "순위 제외: 자동, 직접 배치, 다른 규칙"
records.count: 게임 수
records.wins: 승률
records.mean: 평균
records.scores: 점수 변화
records.accuracy: 정확도 변화
records.made: 최근 {{.Count}}판에서 만든 타일
records.first: "첫 {{.Tile}}: {{.Value}}"
records.costs: 손해가 가장 컸던 실수
records.rolling: 최근 {{.Count}}판 평균 · {{.Value}}
records.real: 자동 플레이, 직접 배치, 재도전, 금방 포기한 게임은 빠져요. 다른 앱의 리플레이는 내 게임으로 표시해야 들어가요.
records.no_statistics: 자동 플레이 없이 한 판을 끝내면 여기서 실력 변화를 볼 수 있어요.
records.no_match: 조건에 맞는 게임이 없어요.
records.slot_before: 이전 레벨
records.slot_after: 다음 레벨
records.too_few: 세 판이 쌓이면 그래프가 나와요.
records.game_number: "{{.Count}}번째 게임"
sort.score: "정렬: 점수"
sort.date: "정렬: 날짜"
filter.all: "보기: 전체"
filter.real: "보기: 통계 반영"
filter.won: "보기: 승리"
filter.unfinished: "보기: 진행 중"
filter.daily: "보기: 데일리"
filter.others: "보기: 다른 사람"
menu.title: 메뉴
menu.daily: 오늘의 게임
menu.daily_hint: 오늘은 누구나 같은 판이에요
menu.streak: "{{.Count}}일 연속"
menu.replay: 이 게임 다시 보기
menu.replay_hint: 원하는 수부터 볼 수 있어요
menu.share: 이 게임 공유
menu.receive: 게임 열기
menu.code: 코드 복사
menu.position: 보드 복사
menu.position_hint: 텍스트로
menu.export: 게임 저장
menu.export_hint: 친구가 열 수 있는 파일로
menu.no_export: 첫 수를 둬야 저장할 수 있어요
menu.verse: 2048verse용 저장
menu.verse_hint: 커뮤니티 도구용 리플레이
menu.no_verse: "저장 불가: {{.Value}}"
menu.picture: 이미지 저장
menu.picture_hint: 보드와 점수
menu.paste: 붙여넣기
menu.paste_hint: 코드, 보드, 리플레이
dialog.save: 다른 이름으로 저장
menu.import: 파일 열기
menu.import_hint: Tilewise나 다른 2048에서
menu.settings_hint: 테마, 언어 등
menu.help_hint: 규칙, 코치, 단축키
notice.crashed: "지난번에 Tilewise가 갑자기 종료됐어요. 게임은 무사해요. 자세한 내용: {{.Path}}"
notice.copied: "복사했어요: {{.Value}}"
notice.saved: "저장했어요: {{.Path}}"
notice.not_saved: "{{.Path}}에 저장하지 못했어요: {{.Value}}"
notice.added: "{{.Score}}점짜리 게임을 기록에 넣었어요."
notice.further: 이어지는 수를 저장된 게임에 더했어요. 이제 {{.Score}}점이에요.
notice.beside: 저장된 게임과 다르게 진행된 게임이에요. 둘 다 기록에 남겼어요.
notice.known: 이미 기록에 있는 게임이에요.
notice.reading: 파일 {{.Count}}개를 읽고 있어요…
notice.packing: 백업을 만들고 있어요…
notice.merging: 백업을 가져오고 있어요… {{.Count}}%
notice.no_backup: "백업을 만들지 못했어요: {{.Value}}."
notice.merge_failed: "백업을 다 가져오지 못했어요: {{.Value}}. 잃은 것은 없고, 다시 열면 나머지가 추가돼요."
notice.not_lasting: 이 브라우저는 게임을 지울 수도 있어요. 백업해 두면 안전해요.
notice.own_storage: 전에 Safari에서 플레이했나요? 그 게임은 이 앱에 없어요. Safari에서 메뉴로 백업을 저장한 뒤 여기서 여세요.
notice.own: 내 게임으로 표시했어요. 통계와 퍼즐에 반영돼요.
notice.not_own: 내 게임 표시를 해제했어요.
notice.refused: "아무것도 바꾸지 않았어요: {{.Value}}."
notice.failed: "실패했어요: {{.Value}}"
notice.first: 첫 {{.Tile}} 달성!
notice.progress_mended: "“배우기”의 진행 상황 파일이 손상됐어요. 온전한 답은 모두 다시 저장했고, 파일은 여기에 보관했어요: {{.Path}}"
notice.parked: 하던 게임은 기록에 있어요. 나중에 이어서 할 수 있어요.
notice.muted: 소리 꺼짐
notice.unmuted: 소리 켜짐
notice.copied_link: "{{.Value}} 링크를 복사했어요"
notice.downloading: 필요한 자료를 받고 있어요. 한 번만 받으면 되고, 그동안 계속 플레이해도 돼요.
notice.no_download: 필요한 자료를 아직 받지 못했어요. 인터넷에 연결되면 이어서 받아요. 이미 연결돼 있다면 페이지를 새로 고치세요.
notice.auto: 자동 플레이 중이라 이 게임은 최고 점수에 들어가지 않아요.
notice.new_game: “되돌리기”를 누르면 직전 게임으로 돌아가요.
notice.level_kept: “내가 만든 레벨”에 보관했어요.
notice.copied_level: 복사했어요. 친구가 Tilewise에 붙여넣으면 돼요.
notice.not_shared: "레벨을 공유할 수 없어요: {{.Value}}."
notice.first_try: 첫 도전만 기록돼요. 힌트나 되돌리기를 쓰면 별표(*)가 붙어요.
notice.playing_from: "{{.Count}}번째 수로 돌아왔어요. 원래 게임은 그대로 남아요."
notice.copied_board: 보드를 복사했어요
notice.copied_result: 결과를 복사했어요. 채팅에 붙여넣어 보세요
notice.other_day: "{{.Value}}의 게임이에요. 첫 도전은 그 날짜로 기록되지만 연속 기록에는 들어가지 않아요."
notice.no_date: 이 링크에는 Tilewise가 읽을 수 있는 날짜가 없어요.
imports.title: 가져온 결과
imports.added_card: 신규
imports.known_card: 중복
imports.refused_card: 실패
imports.in_play: 파일 {{.Count}}개는 배치, 코드 또는 저장 파일이었어요. 마지막 것을 지금 게임으로 열었고, 나머지가 있다면 보관했어요.
imports.remarks: 발생한 문제
imports.why_refused: "{{.Path}} 파일을 가져오지 못했어요: {{.Value}}."
imports.why_left_out: "백업 속 {{.Path}} 파일을 온전히 가져오지 못했어요: {{.Value}}."
imports.why_doubtful: "{{.Path}} 파일을 가져왔지만 문제가 있어요: {{.Value}}."
imports.more: 이 밖에 {{.Count}}건이 더 있어요.
imports.records_hint: 게임을 열어 복기해 보세요
imports.mark: 내 게임으로 표시
imports.mark_hint: 내 통계에 반영해요
imports.marked: 내 게임으로 표시됨
imports.marked_hint: 다시 누르면 취소돼요
imports.merged: 백업의 게임, 최고 점수, 별, 진행 상황을 가져왔어요. 원래 있던 것도 그대로예요.
imports.merged_part: 백업 일부는 가져오지 못했어요. 나머지는 가져왔고, 원래 있던 것도 그대로예요.
imports.settings: 설정도 가져올까요?
imports.settings_hint: 내 설정 {{.Count}}개가 바뀌어요
imports.settings_taken: 설정을 가져왔어요
imports.settings_taken_hint: “설정”에서 바꿀 수 있어요

unsaved.title: 아직 저장 안 됨
unsaved.games: 게임 {{.Count}}개
unsaved.detail: "{{.Games}}의 마지막 수를 {{.Path}}에 저장하지 못했어요: {{.Value}}. 지금 종료하면 사라져요."
unsaved.elsewhere: 다른 곳에 저장
unsaved.elsewhere_hint: 다른 디스크나 USB 메모리에
unsaved.retry: 다시 시도
unsaved.retry_hint: 공간을 비운 뒤에 누르세요
unsaved.stay: 계속 플레이
unsaved.stay_hint: 가능해지면 마저 저장해요
unsaved.lose: 그래도 종료
unsaved.lose_hint: 저장 못 한 수는 사라져요
unsaved.rescued_title: 다른 곳에 저장됨
unsaved.rescued: "{{.Games}}를 {{.Path}}에 저장했어요. 공간이 생기면 메뉴의 “게임 공유/열기”로 마지막 수부터 이어 갈 수 있어요."
unsaved.quit: 종료
unsaved.quit_hint: 모두 저장됐어요
unsaved.detail_answers: "“배우기”에서 최근에 푼 답을 {{.Path}}에 저장하지 못했어요: {{.Value}}. 지금 종료하면 사라져요."
unsaved.rescued_answers: “배우기”의 진행 상황을 {{.Path}}에 저장했어요. 공간이 생기면 그 JSON 파일을 {{.Folder}} 안의 “progress” 폴더로 옮기세요.

refusal.foreign: Tilewise의 기록, 코드, 배치가 아니고, 2048verse, andstatus/game2048, GNOME 2048, 웹 버전의 게임이나 보드 로그도 아니에요
refusal.level_text: 레벨 텍스트가 잘렸거나 바뀌었어요. 전체를 다시 복사하세요
refusal.level_size: 공유하는 레벨은 {{.Count}}KB를 넘을 수 없어요
refusal.level_words: 공유하는 레벨은 이름 {{.Count}}자, 팁 {{.Total}}자까지 쓸 수 있어요
refusal.unknown_form: 알 수 없는 형식이에요. Tilewise 기록, 2048verse나 andstatus/game2048의 리플레이, 한 줄에 보드 하나씩 적은 로그를 열 수 있어요
refusal.log_line: "{{.Line}}번째 줄이 보드가 아니에요: {{.What}}"
refusal.log_head: "{{.Line}}번째 줄이 보드가 아니어서 게임은 그다음부터 시작해요"
refusal.log_no_move: "{{.Line}}번째 줄의 보드는 앞 보드에서 한 수와 새 타일 하나로는 나올 수 없어요"
refusal.move_time: "{{.Move}}번째 수의 시간을 읽을 수 없어요"
refusal.times: 둔 수보다 시간 기록이 더 많아요
refusal.empty: 내용이 비어 있어요
refusal.several: 게임이 여러 개 들어 있어요. 하나씩 가져오거나 파일을 나누세요
refusal.code: 코드가 맞지 않아요. 오타가 있는지 확인하세요
refusal.code_shape: 코드에 오타가 있어요. 코드는 4-77G78PZP-EQ처럼 세 부분으로 돼 있어요
refusal.newer: 더 최신 버전의 Tilewise에서 저장됐어요
refusal.size: 보드가 {{.Value}} 크기인데, Tilewise는 4×4, 5×5, 6×6만 지원해요
refusal.score: "{{.Value}}점은 나올 수 없는 점수예요"
refusal.gnome: GNOME 2048의 {{.Rows}}×{{.Rows}} 저장 파일에는 {{.Rows}}행과 점수가 있어야 하는데, 첫 줄 뒤에 {{.Lines}}줄이 있어요
refusal.web: 웹 버전의 게임 상태가 온전하지 않아요
refusal.web_grid: 격자가 적힌 크기의 정사각형이 아니에요
refusal.name: 플레이어 이름이 {{.Most}}자를 넘어요
refusal.endless: Tilewise의 무한 레벨이 아니에요
refusal.no_moves: 기록에 둔 수가 없어요. 코드나 배치로 같은 게임을 시작할 수 있어요
refusal.board_long: 보드가 {{.Most}}바이트를 넘어요
refusal.board_missing: 보드가 없어요. 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8처럼 쓰세요
refusal.board_cells: 보드는 16, 25, 36칸이어야 하는데 {{.Cells}}칸이에요
refusal.board_several: 보드가 여러 개이거나 정사각형이 아니에요
refusal.board_blanks: 보드가 두 가지로 읽혀요. 빈칸을 세면 {{.Value}}, 세지 않으면 {{.Other}} 보드예요
refusal.board_tabs: 탭이 한 행이 빠진 보드의 빈칸인지, {{.Value}} 보드의 간격일 뿐인지 알 수 없어요. 빈칸마다 0을 쓰세요
refusal.board_gap: 빈 줄이 빈칸으로 된 행인지 아닌지 알 수 없어요. 빈칸마다 0을 쓰세요
refusal.board_margins: 빈 행이나 열이 보드의 일부인지 여백인지 알 수 없어요. 빈칸마다 0을 쓰세요
refusal.exponent: "{{.Value}} 값은 이 크기의 보드에서 만들 수 없는 큰 타일을 뜻해요"
refusal.board_ragged: "{{.Rows}}행 보드는 행마다 {{.Rows}}칸이어야 하는데, {{.Row}}행은 {{.Cells}}칸이에요"
refusal.board_total: 타일의 합이 2^43 이상이에요. 어떤 게임에서도 나올 수 없어요
refusal.board_size: 보드는 {{.Rows}}×{{.Rows}}인데 적힌 크기({{.Size}})와 달라요
refusal.board_empty: 보드가 비어 있어요. 타일이 하나는 있어야 해요
refusal.tile: "{{.Row}}행의 {{.Value}} 값은 타일이 아니에요. 0 또는 2부터 4398046511104까지의 2의 거듭제곱을 쓰세요"
refusal.notation: "{{.Value}} 보드는 기록 표기법에 맞지 않아요. 타일 사이에는 쉼표를, 행 사이에는 빗금을 써요"
refusal.start_score: "{{.Value}}점은 나올 수 없는 점수예요"
refusal.rules_size: 보드 크기({{.Value}})가 4~6을 벗어나요
refusal.rules_goal: 목표({{.Value}})가 8부터 137438953472까지의 2의 거듭제곱이 아니에요
refusal.rules_chance: 4가 나올 확률이 0과 1 사이가 아니에요
refusal.shape: 매치3 보드는 / 기호로 나눈 6~9행이고, 모든 행이 똑같이 6~9칸이어야 해요
refusal.cell: "{{.Row}}행의 {{.Value}} 표기는 칸이 아니에요. R, G, B, Y, P, O(뒤에 h, v, b, c 가능) 또는 *, #, ##, M, F, U, - 중 하나를 쓰고 ~ 기호를 세 개까지 붙이세요. 구멍은 _ 기호예요"
refusal.standing_match: 시작부터 보드에 매치가 있어요
refusal.no_move: 보드에 매치를 만들 자리가 없어요
refusal.gap: "{{.Row}}행 {{.Column}}열은 어떤 색을 넣어도 매치가 돼요"
refusal.goals: "레벨에는 목표가 1~4개 필요해요: 점수, 레벨에 나오는 색 모으기, 젤리, 이끼, 과일, 보드에 있는 개수 이하의 돌이나 새장"
refusal.rule: 규칙({{.Value}})이 lines도 groups도 아니에요
refusal.colours: 레벨의 색은 4~6가지여야 하는데 {{.Value}}가지예요
refusal.level: 레벨에는 이름과 1~999회의 이동이 있어야 해요
refusal.too_many: 한 게임은 5,000,000수를 넘을 수 없어요
refusal.cut: 내용이 중간에 잘렸어요
refusal.syntax: Tilewise 파일이 아니에요. {{.Byte}}번째 바이트부터 JSON 형식이 아니에요
refusal.not_record: Tilewise 기록이 아니에요
refusal.field: "{{.Value}} 필드에 맞지 않는 종류의 값이 있어요"
refusal.time: "{{.Value}} 값은 2026-12-25T18:30:00Z 같은 시각이 아니에요"
refusal.value: 시드나 시간 값이 따옴표로 감싼 올바른 형식이 아니에요
refusal.letter: "{{.Move}}번째 수({{.Value}})가 U, D, L, R 중 하나가 아니에요"
refusal.illegal: "{{.Move}}번째 수를 둘 수 없어요"
refusal.no_slide: "{{.Move}}번째 수는 밀리는 타일이 없어서 둘 수 없어요"
refusal.taken: "{{.Move}}번째 수는 새 타일이 나올 칸이 이미 차 있어서 둘 수 없어요"
refusal.off_board: "{{.Move}}번째 수는 새 타일이 보드 밖에 있어서 둘 수 없어요"
refusal.new_tile: "{{.Move}}번째 수는 새 타일이 2도 4도 아니어서 둘 수 없어요"
refusal.no_tile: "{{.Move}}번째 수에 새 타일이 없어요"
refusal.given: "{{.Move}}번째 수가 방향과 새 타일 형식으로 적혀 있지 않아요"
refusal.given_start: 타일 지정은 시드를 쓰지 않은 2048 게임에서만 할 수 있어요
refusal.start_tiles: 시작 타일이 서로 다른 칸에 놓인 2나 4가 아니에요
refusal.cut_move: "{{.Move}}번째 수에서 내용이 잘렸어요"
refusal.verse_digit: "{{.Move}}번째 수에 2048verse 리플레이에서 쓰지 않는 값({{.Value}})이 있어요"
refusal.verse_end: 뒤에 붙은 내용이 수처럼 보여서 리플레이의 끝을 알 수 없어요. 그 부분을 지우거나 리플레이를 백틱으로 감싸세요
refusal.verse_older_size: 첫머리가 {{.Value}}인데, 2048verse의 예전 형식은 4×4만 담을 수 있어요
refusal.verse_game: 2048 게임이 아니에요
refusal.verse_start: 직접 배치한 보드에서 시작했어요
refusal.verse_one_tile: 타일 둘이 아니라 하나로 시작했어요
refusal.andstatus_type: andstatus/game2048의 {{.Value}} 유형 파일이에요. "GameRecord:2" 유형만 읽을 수 있어요
refusal.andstatus_head: 첫 부분이 andstatus/game2048 형식과 달라요
refusal.final_board: 수를 따라가도 마지막 보드가 나오지 않아요. 중간에 잘렸을 수 있어요
refusal.loaded: "{{.Move}}번째 수 뒤에 배치가 새로 정해져서, 게임은 거기서부터 시작해요"
refusal.line_start: 총 {{.Total}}수 중 {{.Move}}수째에서 시작하는 수순이 있어요
refusal.kept_list: 보관된 수순이 목록 형식이 아니에요
refusal.history: 플레이 이력이 {{.Most}}회를 넘어요
refusal.kept_end: 보관된 {{.Line}}번 수순의 끝이 적힌 것과 달라요
refusal.no_rules: 규칙이 적혀 있지 않아요
refusal.seed: 시드와 첫 보드가 맞지 않아요
refusal.id: 올바른 ID가 없어요
refusal.origin: "{{.Value}} 값은 올바른 출처가 아니에요"
refusal.cursor: 커서가 총 {{.Total}}수 중 {{.Move}}수째에 있어요
refusal.count: 0보다 작은 횟수가 있어요
refusal.outcome: 수를 따라가도 적힌 보드와 점수가 나오지 않아요
refusal.peak: 수를 따라가도 적힌 최고 점수가 나오지 않아요
refusal.index: 있을 수 없는 게임을 가리켜요
refusal.null: "{{.Value}} 필드가 null이라 없는 것으로 읽었어요"
refusal.null_chance: '"four_chance" 필드가 null이라 {{.Value}} 값으로 읽었어요'
refusal.large: 크기가 {{.Most}}MB를 넘어요
refusal.missing: 그런 파일이나 폴더가 없어요
refusal.forbidden: 접근 권한이 없어요
refusal.read_only: 디스크가 읽기 전용이에요
refusal.full: 디스크가 꽉 찼어요
refusal.busy: 다른 프로그램이 쓰고 있어요
refusal.folder: 파일이 아니라 폴더예요
refusal.changed: 그사이 다른 프로그램이 내용을 바꿨어요
refusal.system: 시스템이 읽기나 쓰기를 거부했어요({{.Value}})
refusal.progress: 진행 상황 파일이 온전하지 않아요
refusal.review: 복기 내용이 온전하지 않아요
refusal.not_backup: zip 파일에 Tilewise 백업이 없거나 너무 조금만 들어 있어요
refusal.backup_files: 파일이 {{.Most}}개를 넘어요
refusal.backup_unpacked: 압축을 풀면 {{.Most}}MB를 넘거나, {{.Each}}MB가 넘는 파일이 있어요
refusal.backup_name: 안에 든 {{.Value}} 경로가 폴더 밖을 가리켜요
refusal.backup_damaged: 파일이 손상됐어요
refusal.backup_missing: zip 파일에서 그 부분이 빠져 있어요
refusal.backup_theme: 그 테마에 오류가 있어요
refusal.no_exit: 레벨에 과일이 있는데, 위에 칸이 있는 바구니가 없어요
refusal.edition: 과일, 바구니, 새장, 이끼, 빈칸, 돌 목표에는 규칙 버전 2가 필요해요

replay.title: 리플레이
replay.back: 뒤로
replay.forward: 앞으로
replay.play: 재생
replay.pause: 일시정지
replay.position: "{{.Count}}/{{.Total}}수"
replay.score: "{{.Score}}점"
replay.chart: 게임 그래프, 총 {{.Total}}수 중 {{.Count}}수째
replay.retry: 여기서부터 두기
replay.delete: 삭제
replay.delete_title: 이 게임을 삭제할까요?
replay.delete_detail: 게임과 점수가 영영 사라져요.
replay.keep: 취소
replay.own_long: 내가 플레이한 게임
replay.claim: 내 게임 표시
replay.own: 내 게임
review.start: 복기
review.cancel: 취소
review.progress: 복기 중 {{.Count}}%
review.accuracy: 정확도 {{.Count}}% · {{.Score}}점
review.previous: 이전
review.next: 다음
review.previous_long: 이전 승부처
review.next_long: 다음 승부처
review.verdict: "{{.Count}}수째 · {{.Grade}}"
replay.scores: 점수
review.summary: "합계: 부정확(?!) {{.Inaccuracies}}, 실수(?) {{.Mistakes}}, 대실수(??) {{.Blunders}}"
review.key: 승부처
review.list: 승부처와 실수
review.show_notes: 코치의 해설
review.none: 여기에는 없어요.
review.whole: 게임 전체
review.whole_short: 전체
review.stretch: "{{.Tile}}까지"
review.zoom_in: 확대
review.zoom_out: 축소
practice.start: 연습
practice.stop: 완료
practice.title: 퍼즐
practice.ask: 최선의 수를 찾으세요
practice.how: 좋은 수는 하나뿐이에요. 밀거나 방향키를 누르세요.
practice.right: "{{.Name}}, 잘 찾았어요!"
practice.wrong: 이 수는 아니에요
practice.again: 재도전
practice.best: 정답은 {{.Name}}이에요
practice.answer: 정답 보기
practice.finish: 마치기
practice.result: "{{.Total}}문제 중 {{.Count}}문제를 첫 시도에 맞혔어요."
practice.next: 다음
practice.start_these: "{{.Count}}문제 연습"
practice.position: 문제 {{.Count}}/{{.Total}}
practice.once_more: 뒤집어서 한 번 더
practice.sound: 최선의 수와 거의 차이가 없어요.
practice.compare: 수 비교
practice.play_best: 최선의 수 두기
practice.result_returning: "{{.Total}}문제 중 {{.Count}}문제를 첫 시도에 맞혔어요. 틀린 문제는 내일 다시 나와요."
practice.done: 라운드 완료
practice.look: 다시 보기
practice.more: 퍼즐 더 풀기
practice.next_lesson: 다음 레슨
practice.begin: 직접 해 보기
practice.make: 끝까지 둬서 {{.Tile}} 만들기
practice.make_in_corner: 구석을 지키며 {{.Tile}} 만들기
practice.reach_corner: 가장 큰 타일을 구석으로 보내기
practice.play_out: 직접 둬 보세요. 새 타일은 무작위로 나오고, 실수하기 전에 코치가 말려 줘요.
practice.moves_left: "{{.Count}}수 남음"
practice.met: 해냈어요!
practice.stuck: 더 둘 수가 없어요
practice.out_of_moves: 수를 다 썼어요
practice.other_tiles: 도전할 때마다 타일이 달라져요.
practice.goes_on: 이렇게 이어질 수 있어요
practice.how_game: 실전에서 나온 배치예요. 밀거나 방향키를 누르세요.
practice.follow: 화살표를 따라가세요
practice.follow_how: 밀거나 키를 누르세요
practice.follow_now: 지금은 {{.Best}}으로 미세요
practice.followed: 바로 그거예요
practice.followed_next: 이제 직접 수를 찾아보세요.
practice.move: "{{.Count}}/{{.Total}}수"
practice.skip: 건너뛰기
practice.once_again: 한 번 더
practice.finished: 레슨 완료
practice.unfinished: 아직 남았어요
practice.solved: "{{.Total}}단계 중 {{.Count}}단계를 마쳤어요. 마친 단계는 그대로 남아요."
practice.rest: 나머지 도전
practice.rating: 내 레이팅 {{.Value}}
practice.rating_moved: 내 레이팅 {{.Value}} ({{.Count}})
practice.score: "{{.Total}}문제 중 {{.Count}}문제 정답"
practice.today: 오늘의 퍼즐
practice.of_date: "{{.Value}}의 퍼즐"
practice.tomorrow: 내일 새 퍼즐 다섯 개가 나와요.
practice.other_day: 연속 기록에는 오늘의 퍼즐만 들어가요.
practice.for_fun: 이미 푼 문제 · 기록 안 됨
practice.dots: 정답 {{.Count}}개, 오답 {{.Value}}개, 남은 문제 {{.Total}}개
practice.use_it: 이제 실전에서 써 보세요.
practice.up_next: 다음은 “{{.Name}}” 레슨이에요.
practice.solved_before: 이번에는 {{.Total}}단계 중 {{.Count}}단계를 마쳤어요. 레슨은 완료로 남아요.
practice.early: 내일의 퍼즐이라 내일 날짜로 기록돼요.
practice.needs_corner: 가장 큰 타일도 구석에 있어야 해요. 도전할 때마다 타일이 달라져요.
practice.bring_back: 가장 큰 타일이 구석을 벗어났어요. 되도록 빨리 돌려놓으세요.
practice.forced: 지금은 구석을 지킬 수가 없어요. 가장자리를 따라 밀었다가 바로 돌아오세요.
help.statistics: 기록에서 통계 보기
help.clipboard: 배치 복사, 붙여넣기
help.replay_title: 리플레이에서
help.replay: 모든 게임은 기록에 남고, 열어서 다시 볼 수 있어요. 2048에서는 코치가 승부가 갈린 곳을 짚어 주고, 실수한 장면을 연습하게 해 줘요.
help.step: 한 수씩, 건너뛰기
help.mistakes: 승부처로 이동
help.review: 연습 또는 복기 취소
help.faults: 등급별 실수 목록
help.zoom: 다음 구간, 확대, 축소
help.goal_of_chances: 목표 선택
help.move_list: 수 목록, 목록에서 위아래로
help.pace: 훈련 평가 시점
help.give_up: 훈련 보드 회전, 포기, 재도전
key.sideways: 좌우 방향키
key.upright: 상하 방향키

chance.of_tile: "{{.Tile}} 달성 확률"
chance.of_living: "{{.Count}}수 더 버틸 확률"
chance.of_merge: "{{.Tile}} 타일을 합칠 확률"
chance.of_living_short: "{{.Count}}수 버티기"
chance.at_least: 최소 {{.Chance}}
chance.then: "{{.Chance}}, 이후 {{.Next}}"
chance.played: "{{.Chance}} · 둔 수"
chance.of_a_good_player: 고수의 {{.Tile}} 달성 확률
chance.own: 내 {{.Tile}} 달성 확률
chance.theirs: 이 플레이어의 {{.Tile}} 확률
chance.of_arrows: "화살표: 고수의 {{.Tile}} 확률. 눌러서 둬 보세요."
verdict.forced: "{{.Played}}으로 밀 수밖에 없었어요."
verdict.best: "{{.Played}}이 최선이었어요."
verdict.tie: "{{.Played}}도 최선 못지않았어요."
verdict.good: "{{.Played}}도 괜찮았지만 {{.Best}}이 조금 더 나았어요."
verdict.worse: "{{.Played}}보다 {{.Best}}의 확률이 더 높아요."
verdict.line: 이유를 하나로 꼽기는 어렵지만 {{.Best}}이 더 나아요. {{.Played}} 다음에는 {{.Line}} 순으로 흘러가기 쉬워요.
verdict.next_goal: 두 수 모두 {{.Tile}} 타일을 만드니 {{.Next}} 달성 확률로 비교해요. {{.Value}}
verdict.comma: ", "
verdict.luck: 새 타일 운이 나빴어요. 고수의 확률이 {{.Chance}}에서 {{.Left}}까지 떨어졌어요.
verdict.save: "{{.Played}}으로 게임을 살렸어요. 차선의 수였다면 확률이 {{.Points}}%p 떨어졌을 거예요."
verdict.luck_forced: 새 타일 운이 나빠 {{.Name}}으로 밀 수밖에 없었어요. 고수의 확률이 {{.Chance}}에서 {{.Left}}까지 떨어졌어요.
verdict.own_cause: "{{.Slip}} 고수라면 금방 만회했겠지만, 이 게임에서는 끝내 그러지 못했어요."
slip.death: "{{.Played}}으로 밀면 어떤 타일이 나와도 끝이에요."
slip.risk_surely: "{{.Played}}으로 밀면 거의 확실히 게임이 끝나요."
slip.risk: "{{.Played}}으로 밀면 게임이 끝날 수 있어요."
slip.danger: "{{.Played}}으로 밀면 몇 수 안에 막힐 수 있어요."
slip.crowd: "{{.Played}}으로 밀면 합칠 곳이 너무 적어져요."
slip.corner: "{{.Played}}으로 밀면 {{.Tile}} 타일이 구석을 벗어나요."
slip.return: "{{.Played}}으로 밀면 {{.Tile}} 타일이 구석에 못 가요."
slip.forced: "{{.Played}}으로 밀면 {{.Tile}} 타일이 밀려날 수 있어요."
slip.lift: "{{.Played}}은 큰 타일의 반대 방향이에요."
slip.unlock: "{{.Played}}으로 밀면 {{.Tile}} 타일 줄의 고정이 풀려요."
slip.jam: "{{.Played}}으로 밀면 {{.Tile}} 타일 줄이 엉킨 채 남아요."
slip.trap: "{{.Played}}으로 밀면 {{.Tile}} 타일이 큰 타일 틈에 갇혀요."
slip.free: "{{.Played}}으로 밀면 {{.Tile}} 타일이 갇힌 채 남아요."
slip.chain: "{{.Played}}으로 밀면 {{.Tile}} 타일이 체인에서 빠져요."
slip.middle: "{{.Played}}으로 밀면 {{.Tile}} 타일이 가운데 남아요."
slip.merge: "{{.Played}}으로 밀면 {{.Tile}} 합칠 기회를 놓쳐요."
slip.apart: "{{.Played}}으로 밀면 {{.Tile}} 합치기가 늦어져요."
slip.worse: "{{.Played}}으로 밀면 보드가 훨씬 어려워져요."
reason.risk_surely: "{{.Played}}으로 밀면 거의 확실히 게임이 끝나요. {{.Best}}이 더 안전해요."
reason.risk: "{{.Played}}으로 밀면 {{.Odds}} 확률로 게임이 끝나요. {{.Best}}이 더 안전해요."
reason.danger: "{{.Played}}으로 밀면 공간이 모자라요. {{.Count}}수 안에 게임이 끝날 확률이 {{.Odds}}인데, {{.Best}}이라면 {{.BetterOdds}}예요."
reason.corner: "{{.Played}}으로 밀면 {{.Tile}} 타일이 구석을 벗어나요. {{.Best}}이라면 구석을 지켜요."
reason.return: "{{.Tile}} 타일이 {{.Count}}수 안에 구석에 갈 확률은 {{.Best}}이 {{.BetterOdds}}, {{.Played}}이 {{.Odds}}예요."
reason.return_surely: "{{.Best}}으로 밀면 {{.Tile}} 타일이 {{.Count}}수 안에 구석에 갈 수 있어요. {{.Played}}으로는 안 돼요."
reason.forced: "{{.Played}}으로 밀면 새 타일 때문에 {{.Odds}} 확률로 {{.Tile}} 타일이 구석에서 밀려나요."
reason.unlock: "{{.Played}}으로 밀면 꽉 차 있던 {{.Tile}} 타일 줄의 고정이 풀려요. {{.Best}}이라면 줄이 움직이지 않아요."
reason.jam: "{{.Played}}으로 밀면 {{.Tile}} 타일 줄의 순서가 엉킨 채 남아요. {{.Best}}이라면 풀 틈이 생겨요."
reason.trap: "{{.Played}}으로 밀면 {{.Tile}} 타일이 큰 타일 사이에 갇혀요. {{.Best}}이라면 괜찮아요."
reason.free: "{{.Played}}으로 밀면 {{.Tile}} 타일이 큰 타일 사이에 갇힌 채 남아요. {{.Best}}이라면 숨통이 트여요."
reason.chain: "{{.Played}}으로 밀면 {{.Tile}} 타일이 체인에서 빠져요. {{.Best}}이라면 계속 이어져요."
reason.merge: "{{.Played}}으로 밀면 {{.Tile}} 타일 두 개를 합칠 기회를 놓쳐요. 보드가 빽빽하니 {{.Best}}으로 자리를 만드세요."
reason.apart: "{{.Played}}으로 밀면 {{.Tile}} 타일 두 개를 합치는 게 늦어져요. {{.Count}}수 안에 합칠 확률은 {{.Best}}이 {{.BetterOdds}}, {{.Played}}이 {{.Odds}}예요."
reason.apart_surely: "{{.Best}}으로 밀면 {{.Tile}} 타일 두 개를 {{.Count}}수 안에 합칠 수 있어요. {{.Played}}으로는 안 돼요."
reason.return_now: "{{.Best}}으로 밀면 {{.Tile}} 타일이 구석에 들어가요. {{.Played}}으로는 못 들어가요."
moment.luck: 불운
moment.save: 위기 탈출
moment.death: 게임을 끝낸 수
moment.risk: 운에 맡긴 수
moment.danger: 공간 부족
moment.corner: 구석 이탈
moment.return: 구석 놓침
moment.forced: 외길 수 위험
moment.unlock: 줄 고정 풀림
moment.jam: 엉킨 줄 방치
moment.trap: "{{.Tile}} 타일 갇힘"
moment.free: 갇힌 {{.Tile}} 방치
moment.chain: 체인 끊김
moment.merge: 합치기 놓침
moment.apart: "{{.Tile}} 합치기 미룸"
story.play: "{{.Count}}수째부터 게임이 기울었어요."
story.luck: "{{.Count}}수째의 불운으로 흐름이 바뀌었어요."
story.faded: 어느 한 수 때문에 진 건 아니에요. 보드가 서서히 차올랐어요.
story.open: "{{.Count}}수째의 손해를 아직 만회하지 못했어요."
story.undecided: 아직 승부를 가른 수는 없어요.
story.clean: 지금까지 실수가 없어요.
story.gamble: "{{.Value}} 결정타는 {{.Count}}수째의 불필요한 모험이었어요."
story.hasty_blunder: "{{.Value}} 대실수는 서두를 때 나왔어요. 평소에는 {{.Other}}초씩 생각했는데 {{.Count}}초 만에 뒀어요."
story.hasty_mistake: "{{.Value}} 실수는 서두를 때 나왔어요. 평소에는 {{.Other}}초씩 생각했는데 {{.Count}}초 만에 뒀어요."
figure.played: 둔 수 · {{.Chance}}
figure.later: "{{.Count}}수 뒤"
figure.better: 나은 수 · {{.Chance}}
figure.new_tile: 새 타일
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: "{{.Tile}} 달성"
review.turned: "{{.Count}}수째 · {{.Grade}} · 전환점"
review.turned_quietly: "{{.Count}}수째 · 전환점"
replay.start: 처음
replay.end: 끝 · {{.Score}}점
replay.so_far: 지금까지 · {{.Score}}점
replay.reading: "{{.Count}}수째 · {{.Value}}"
replay.resume: 이어 하기
replay.deal: 같은 판 도전
replay.you: 나
replay.friend: 친구
replay.rival: 같은 판에서 {{.Name}}의 점수는 {{.Score}}점, 이 게임은 {{.Total}}점이에요.
replay.line: "가는 선: {{.Value}}"
explore.title: 분석
explore.try: 둬 보기
explore.follow: 타일 놓기
explore.edit: 편집
explore.best: 최선의 수
explore.begin: 여기서 게임 시작
explore.clear: 비우기
explore.try_title: 마음껏 둬 보세요
explore.try_how: 밀거나 방향키를 누르세요. 하던 게임은 그대로예요.
explore.follow_title: 다른 곳의 게임 따라 두기
explore.follow_how: 같은 수를 여기에 두고, 그쪽에서 나온 타일을 놓으세요.
explore.place: 새 타일은 어디에 나왔나요?
explore.place_how: 칸을 누르세요. 한 번 더 누르면 4가 돼요. 방향키로 고르고 2나 4를 눌러도 돼요.
explore.stuck: 둘 수가 없어요
explore.stuck_how: 계속하려면 보드를 편집하세요.
explore.edit_how: 칸을 누른 뒤 타일을 고르거나 숫자를 입력하세요. 타일은 끌어서 옮기고, 보드 밖으로 끌면 지워져요.
explore.next_move: 다음 수
explore.goal: 목표
explore.by_best_play: 최선으로 둘 때
explore.by_good_player: 고수 기준
explore.moves: 수순
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: "{{.Name}} 대신"
explore.other_tile: 새 타일이 다를 때
explore.opened: 처음 불러온 배치
explore.entered: 입력한 보드
explore.back_to_entry: 입력한 보드로 돌아가기
explore.best_is: "최선의 수는 {{.Name}}: {{.Chance}}"
explore.veiled: 진행 중인 게임의 배치예요
explore.veiled_how: 확률을 보면 힌트 1회로 쳐요. 수를 둬 보거나 다른 보드를 보는 건 괜찮아요.
explore.unveil: 확률 보기
positions.title: 배치
positions.name: 이름
positions.keep: 이 보드 보관
positions.how: 보드에 이름을 붙이면 진행 상황과 함께 보관돼요.
positions.kept: "보관했어요: “{{.Name}}”"
positions.dropped: 삭제됨
drill.title: 훈련
drill.eight: 남은 여덟 칸
drill.eight_hint: 고수를 위한 짧은 끝내기예요. 큰 타일 여덟 개는 그대로 두고 남은 칸에서 둬요. 모든 수를 정확히 평가해요.
drill.ten: 남은 열 칸
drill.ten_hint: 큰 타일이 여섯 개인 긴 훈련이에요. 코치의 추정치로 평가해요.
drill.own: 내 배치
drill.own_hint: 내 종반 배치로 훈련하려면 “분석”에서 여세요.
drill.snake: 뱀 모양으로 {{.Tile}}까지
drill.block: 블록 모양으로 {{.Tile}}까지
drill.position: 내 배치에서 {{.Tile}}까지
drill.merge: "{{.Tile}} 합치기"
drill.start: 훈련하기
drill.hopeless: 어느 계산표로 봐도 가망이 없는 배치라 훈련할 수 없어요.
drill.untried: 도전 전
drill.unfinished: 이어서 도전
drill.brief: "{{.Share}} 유지 · {{.Total}}전 {{.Count}}승 · 최선은 {{.Best}} 이상"
drill.free_cells: "{{.Count}}칸 끝내기"
drill.each_move: 수마다 평가
drill.at_the_end: 끝나고 평가
drill.aim_merge: 더 큰 타일은 그대로 두고 {{.Tile}} 합치기
drill.aim: 끝까지 둬서 {{.Tile}} 만들기
drill.turn: 보드 회전
drill.wrecked: 가망이 거의 없어요. 이후의 수는 평가하지 않아요.
drill.how: 되돌릴 수 없어요. 나갔다 와도 이어서 할 수 있어요.
drill.how_often: 여기서 최선으로 두면 승률은 {{.Best}} 이상이에요. 되돌리기는 없어요. 나갔다 와도 이어서 할 수 있어요.
drill.strip: 지켜 낸 확률
drill.share: "{{.Share}} 유지"
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: "{{.Name}}이 더 나아요"
drill.cells: "{{.Count}}칸"
drill.give_up: 포기
drill.given_up: 포기함
drill.broken: 큰 타일이 움직였어요
drill.weighing: 코치가 마지막 수들을 평가하고 있어요.
drill.kept: 원래 확률의 {{.Share}}를 지켰어요.
drill.kept_so_far: 그때까지 원래 확률의 {{.Share}}를 지켰어요. 기록에는 0% 유지, 패배로 남아요.
drill.lucky: 원래 확률의 {{.Share}}를 지켰고, 타일 운도 따랐어요.
drill.unlucky: 원래 확률의 {{.Share}}를 지켰으니, 운이 나빴을 뿐이에요.
drill.rate: 여기서 {{.Total}}전 {{.Count}}승, 승률 {{.Value}}예요. 최선으로 두면 {{.Best}} 이상이에요.
positions.unnamed: "{{.Tile}} 타일이 있는 배치"
menu.explore_hint: 수를 둬 보거나 보드 만들기
menu.autoplay_hint: 컴퓨터가 두는 모습 구경하기
menu.calendar_hint: 날짜별 첫 도전 결과
menu.share_or_open: 게임 공유/열기
menu.share_or_open_hint: 이미지, 코드, 리플레이 파일
menu.backup_hint: 다른 기기로 모두 옮기기
backup.title: 백업
backup.detail: 게임, 최고 점수, 별, 진행 상황, 설정을 파일 하나에 담아요. 안전한 곳에 보관하거나 다른 휴대폰, 컴퓨터, 브라우저에서 열어 보세요.
backup.save: 백업 저장
backup.save_hint: zip 파일 하나에 모두
backup.open: 백업 열기
backup.open_hint: 덮어쓰지 않고 더하기만 해요
menu.mute_hint: 누르면 꺼져요
menu.unmute_hint: 누르면 켜져요
key.digits: 타일 숫자
help.coach_title: 코치
help.habits: 게임이 끝나면 코치가 내 플레이 방식을 파악하고, 나를 본뜬 분신에게 여덟 가지 습관을 시험해서 가장 효과가 큰 것을 알려 줘요. 내 확률 그래프도 이 분신으로 계산해요.
help.chance: 각 수에 붙은 숫자는 가끔 실수도 하는 고수가 거기서 다음 목표(2048, 그다음은 4096 등)에 도달할 확률이에요. 5×5와 6×6에서는 200수를 더 버티는 게 목표예요. “최소”는 완벽하게 둘 때를 기준으로 계산한 끝내기에 붙어요.
help.grades: 수의 등급은 잃은 확률로 매겨요. 5%p면 부정확(?!), 10%p면 실수(?), 30%p면 대실수(??)예요. 괜히 게임 오버 위험을 무릅쓰거나, 얼마 없는 확률을 크게 깎아 먹는 수는 언제나 감점이에요.
help.accuracy: 정확도는 중요한 순간에 얼마나 잘 골랐는지 보여 줘요. 100%면 잃은 게 없다는 뜻이에요. 256까지 가는 사람은 약 55%, 1024는 약 80%, 4096은 90% 이상이에요.
help.explore: “분석”에서는 확률을 보면서 수를 둬 보거나 원하는 보드를 만들 수 있어요. 진행 중인 게임의 확률을 볼 때만 힌트로 쳐요.
help.explore_title: 분석에서
help.editor_title: 레벨 편집기에서
help.editor: “지도”의 “내 레벨”에서 매치3 레벨을 만들고 공유할 수 있어요. 바꾼 내용은 바로 저장돼요.
help.paint: 칸 선택, 칠하기, 비우기
help.brush: 붓 바꾸기
help.ends: 처음, 끝
help.notes: 해설 스크롤
help.own: 가져온 게임을 내 게임으로 표시
help.try: 이동 또는 칸 선택
help.best: 최선의 수 두기
help.steps: 뒤로, 앞으로, 처음, 끝
help.modes: 둬 보기, 타일 놓기, 편집
help.set_tile: 타일 입력, 두 배, 절반, 삭제
help.sort: 기록 정렬
help.filter: 기록 필터
help.remedy: 이 실수에 맞는 레슨
help.learn_title: 배우기에서
help.learn: “배우기”는 익혀 갈 습관과 다음에 할 일 하나를 보여 줘요. 습관별 레슨, 매일 퍼즐 다섯 개, 레이팅 퍼즐, 내 실수로 만든 퍼즐이 있어요.
help.answer: 답하기
help.other_button: 다른 버튼 누르기
help.mute: 소리 끄기/켜기
help.fruit: 과일은 떨어지고 맞바꿀 수도 있지만 매치되지는 않아요. 바구니까지 내려보내세요.
help.cage: 새장 속 사탕은 못 움직여요. 그 자리에서 매치하거나 폭발로 풀어 주세요.
help.moss: 이끼는 돌처럼 깨져요. 하나도 깨지 못한 이동 뒤에는 번져요.
help.pairs: 조합
help.obstacles: 장애물
help.two_stripes: 줄무늬 두 개는 가로와 세로 한 줄씩을 없애요.
help.stripe_and_bomb: 줄무늬와 폭탄은 가로와 세로 세 줄씩을 없애요.
help.two_bombs: 폭탄 두 개는 5×5칸을 없애요.
help.rainbow_and_stripe: 무지개와 줄무늬는 그 색 사탕을 모두 줄무늬로 바꿔 터뜨려요.
help.rainbow_and_bomb: 무지개와 폭탄은 그 색 사탕을 모두 폭탄으로 바꿔요.
help.two_rainbows: 무지개 두 개는 보드 전체를 없애요.
help.play_hint: 매치3에서 힌트대로 두기
help.slot: 기록에서 레벨 선택
help.full_screen: 전체 화면

learn.title: 배우기
learn.lessons: 레슨
learn.lesson: "레슨: {{.Name}}"
learn.start: 시작
learn.due: 복습할 퍼즐 {{.Count}}개
learn.looking: 퍼즐 찾는 중
learn.from_games: 내가 한 실수 다시 풀기
learn.solved: "{{.Count}}/{{.Total}}"
learn.next: 다음 추천 · {{.Count}}/{{.Total}}
learn.finished: 완료 · {{.Count}}/{{.Total}}
learn.five: 퍼즐 다섯 개
learn.today: 오늘
learn.solve: 풀기
learn.go_on: 계속
learn.result: 결과
learn.begun: 진행 중
learn.played: 완료
learn.rating: 퍼즐 레이팅
learn.usual_tile: 평소 최고 타일
learn.was: 이전 {{.Tile}}
learn.way: "{{.Tile}}까지 가는 길"
learn.rise: 10번 중 {{.Count}}번, 이제는 {{.Total}}번
learn.kept: 10번 중 {{.Count}}번 지켜요
learn.learned: 익힘
learn.later: 나중에
learn.next_lesson: 다음 추천 · 짧은 레슨
learn.alone: 혼자서 한 판 하기
learn.alone_hint: 얼마나 익혔는지 알 수 있어요
learn.coached_hint: 습관을 실전에서 써 보세요
learn.rated_hint: 내 레이팅에 맞춰 골랐어요
learn.advanced: 큰 타일 다루기
learn.first_lesson: 습관에 앞서 배우는 첫 레슨
learn.daily: 오늘의 {{.Name}}
learn.own: 내 게임에서 나온 퍼즐 {{.Count}}개
cost.risk: 게임 오버 위험
cost.danger: 공간 부족
cost.corner: 구석 이탈
cost.return: 구석 놓침
cost.forced: 외길 수 위험
cost.unlock: 줄 고정 풀림
cost.jam: 엉킨 줄 방치
cost.trap: 타일 갇힘
cost.free: 갇힌 타일 방치
cost.chain: 체인 끊김
cost.merge: 합치기 놓침
cost.apart: 합치기 미룸

habit.room.title: 꽉 찬 보드 버티기
habit.room.rule: 보드가 거의 차면, 새 타일이 어디 나와도 합칠 곳이 남는 수를 고르세요.
habit.hold.title: 구석 지키기
habit.hold.rule: 가장 큰 타일을 주변의 큰 타일과 함께 구석에 두고, 벗어나면 돌려놓으세요.
habit.spare.title: 한 수 남겨 두기
habit.spare.rule: 가장 큰 타일을 구석에 두고, 그 자리를 지킬 다음 수를 늘 남겨 두세요.
habit.three.title: 세 방향만 쓰기
habit.three.rule: 큰 타일이 있는 가장자리의 반대쪽으로는 다른 수가 없을 때만 미세요.
habit.chain.title: 체인 만들기
habit.chain.rule: 가장 큰 타일을 구석에 두고, 그다음 큰 타일들이 줄지어 이어지는 수를 고르세요.
habit.merge.title: 합칠 짝 맞추기
habit.merge.rule: 만날 수 있는 가장 큰 짝을 찾아, 가장 빨리 합치는 수를 고르세요.
habit.edge.title: 가운데 비우기
habit.edge.rule: 32 이상인 타일은 가운데 말고 가장자리에 두세요.
habit.trap.title: 타일 가두지 않기
habit.trap.rule: 큰 타일 사이에 갇히는 작은 타일이 가장 적은 수를 고르세요.
habit.next: "다음 습관: {{.Name}}"
habit.open: 다음에 익힐 습관
habit.caption: 다음에 익힐 습관
habit.thinking: 코치가 플레이를 살펴보고 있어요
habit.none: 새로 익힐 습관이 없어요
habit.none_detail: 이제는 한 수 한 수를 다듬는 게 더 도움이 돼요. 승부가 갈린 곳을 보고, 실수한 장면을 연습해 보세요.
habit.made: "{{.Tile}} 달성"
habit.usual: "{{.Score}}점 · 평소 {{.Value}}점"
habit.move: "{{.Count}}수째"
habit.other_game: 다른 게임에서
habit.chart: 다음 타일 달성 확률
habit.yours: "내 수: {{.Name}}"
habit.better: "추천: {{.Name}}"
habit.kept: 이 습관을 지킨 횟수
habit.kept_coached: 도움받아 지킨 횟수
habit.in_ten: 10번 중 {{.Count}}번
habit.expect: 혼자 할 때 이 습관을 지키면 한 판에 약 {{.Score}}점, 안 지키면 {{.Value}}점이 예상돼요.
habit.points: "{{.Score}}점"
habit.alone: 도움 없이 플레이해야 익혔는지 알 수 있어요.
habit.improved: "늘고 있어요: {{.Name}}"
habit.learned: "익혔어요: {{.Name}}"
habit.rise: 전에는 10번 중 {{.Count}}번, 이제는 {{.Total}}번 지켜요.
habit.rise_last: 지난 판에는 10번 중 {{.Total}}번 지켰어요. 전에는 {{.Count}}번이었어요.
habit.moves: 한 수씩 보기
habit.play: 코치와 플레이
habit.history: 습관 변화
habit.history_how: 도움 없이 한 게임에서 각 습관을 얼마나 지켰는지 보여 줘요.
coach.button: 코치
coach.watching: 실수가 없는지 보는 중
coach.run: "{{.Count}}수 연속"
coach.wait: 잠깐
coach.again: 그래도 두려면 {{.Played}}으로 한 번 더 미세요.
coach.pause: 잠깐 멈췄다가 골라 보세요.
coach.begun: 테두리 친 구석을 지키세요. 손해 보는 수는 코치가 미리 말려 줘요.

calendar.title: 데일리 결과
calendar.play: 오늘의 게임 시작
calendar.resume: 오늘의 게임 이어 하기
calendar.play_again: 재미로 한 판 더
calendar.month: "{{.Value}}년 {{.Name}}"
calendar.months: 1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월
calendar.weekdays: 월 화 수 목 금 토 일
calendar.earlier: 이전 달
calendar.later: 다음 달
calendar.result: "{{.Tile}} 달성, {{.Score}}점"
calendar.legend: 날마다 첫 도전만 기록돼요. * 표시는 힌트, 되돌리기, 코치, 자동 플레이의 도움을 받은 게임이고, 점 세 개는 끝내지 않은 게임이에요.

praise.good: 좋아요!
praise.better: 멋져요!
praise.best: 환상적이에요!

chapter.shop: 사탕 가게
chapter.shop_1: 진열창의 사탕
chapter.shop_2: 막대사탕 나무
chapter.shop_3: 깃발 장식
chapter.shop_4: 풍선
chapter.quarry: 채석장
chapter.quarry_1: 수정
chapter.quarry_2: 광산 수레
chapter.quarry_3: 기중기
chapter.quarry_4: 폭포
chapter.castle: 옛 성
chapter.castle_1: 깃발
chapter.castle_2: 장미 덤불
chapter.castle_3: 백조
chapter.castle_4: 용
chapter.orchard: 과수원
chapter.orchard_1: 사과꽃
chapter.orchard_2: 사과
chapter.orchard_3: 벌통
chapter.orchard_4: 등불
chapter.aviary: 새들의 정원
chapter.aviary_1: 노래하는 새
chapter.aviary_2: 분수
chapter.aviary_3: 홍학
chapter.aviary_4: 공작새
chapter.forest: 오래된 숲
chapter.forest_1: 버섯
chapter.forest_2: 초롱꽃
chapter.forest_3: 부엉이
chapter.forest_4: 사슴
chapter.next: "다음: {{.Name}}"
chapter.new: "새로 등장: {{.Name}}"
chapter.missing: 별 {{.Count}}개 더
chapter.alive: 이곳에 생기가 가득해요
chapter.look: 구경하기
chapter.earlier: 이전 장소
chapter.later: 다음 장소
shelf.build: 레벨 만들기
shelf.build_hint: 직접 칠한 뒤 봇으로 시험해 보세요
shelf.paste: 레벨 붙여넣기
shelf.paste_hint: 친구가 보낸 텍스트나 링크
shelf.open: 파일 열기
shelf.open_hint: 친구가 보낸 레벨 파일
shelf.unfinished: 미완성
editor.unnamed: 나만의 레벨
editor.edit: 편집
editor.try: 해 보기
editor.goals: 목표
editor.goals_title: 목표와 설정
editor.board: 보드
editor.share: 이 레벨 공유
editor.link: 링크 복사
editor.link_hint: 브라우저에서 레벨이 열려요
editor.text: 텍스트로 복사
editor.text_hint: Tilewise에 붙여넣는 용도
editor.file: 파일로 저장
editor.file_hint: Tilewise에서 열거나 직접 고치는 용도
editor.delete_title: 이 레벨을 삭제할까요?
editor.delete_detail: 레벨이 영영 사라져요. 플레이한 게임은 기록에 남아요.
editor.brush: "붓: {{.Name}}"
editor.how: 같은 칸을 다시 칠하면 지워져요. 빈칸에는 아무 사탕이나 나와요.
editor.no_proposal: 봇이 이긴 뒤에 나와요
editor.kept_beside: 그사이 다른 곳에서 이 레벨이 바뀌었어요. 그 버전은 “{{.Name}}” 레벨로 보관했어요.
editor.any_candy: 지우개
editor.jelly_1: 젤리
editor.jelly_2: 두 겹 젤리
editor.jelly_3: 세 겹 젤리
editor.cage: 새장
editor.row_stripe: 가로 줄무늬
editor.column_stripe: 세로 줄무늬
editor.bomb: 폭탄
editor.moves: 이동 수
editor.score: 점수
editor.collect: "{{.Name}} 모으기"
editor.stones: 돌 깨기
editor.cages: 새장 열기
editor.fruit: 과일 총 개수
editor.rows: 행
editor.columns: 열
editor.colours: 색 개수
editor.name: 이름
editor.tip: 시작 전에 보여 줄 팁
editor.stars: 별 두 개는 {{.Score}}점, 세 개는 {{.Total}}점부터예요.
editor.with_stars: 별 기준 {{.Score}}점, {{.Total}}점
editor.take_proposal: 봇이 추천한 이동 수 적용
editor.take_moves: 봇 추천대로 이동 {{.Count}}회
editor.take_stars: 내 이동 수에 별 기준 맞추기
editor.playing: 봇이 플레이하고 있어요…
editor.easy: "쉬움: 봇의 승률은 {{.Value}}예요."
editor.medium: "보통: 봇의 승률은 {{.Value}}예요."
editor.hard: "어려움: 봇의 승률은 {{.Value}}예요."
editor.very_hard: "매우 어려움: 봇의 승률은 {{.Value}}예요."
editor.needs_moves: 봇이 한 번도 못 이겼어요. 이동이 {{.Count}}회는 필요해요.
editor.never_won: 이동을 {{.Count}}회 줘도 봇이 한 번도 못 이겼어요.
editor.fault_match: 이미 매치된 사탕이 있어요.
editor.fault_no_move: 보드에 매치를 만들 자리가 없어요.
editor.fault_cell: "{{.Row}}행 {{.Column}}열은 어떤 사탕을 놓아도 바로 매치돼요."
editor.fault_no_exit: 과일에는 바구니와 그 위의 칸이 필요해요.
editor.fault_goals: 목표가 1~4개 필요해요. 젤리, 이끼, 과일도 하나씩으로 쳐요.

browser.help.saving: 한 수 한 수 이 브라우저에 바로 저장돼요. 사이트 데이터를 지우면 게임도 지워져요. “되돌리기”는 얼마든지 쓸 수 있고, “새 게임”을 누르기 전으로도 돌아가요. 게임과 최고 점수는 보드 크기마다 따로 남아요.
browser.menu.code: 링크 복사
browser.notice.not_saving: 브라우저 저장 공간이 꽉 찼거나 차단되어 게임이 저장되지 않고 있어요. 계속 플레이해도 돼요. 가능해지면 마저 저장할게요.
browser.notice.setting_unsaved: 이 설정은 페이지를 떠날 때까지만 유지돼요.
browser.notice.setting_waits: 이 설정이 아직 브라우저에 저장되지 않았어요.
browser.settings.file: 설정은 이 브라우저에 저장돼요. 테마를 직접 만들려면 데스크톱 앱이 필요해요.
browser.notice.set_aside: 저장 파일이 손상되어 쓸 수 없었어요.
browser.notice.recovered: 저장된 게임이 손상되어, 온전한 마지막 수부터 이어 가요.
browser.notice.newer: 더 최신 버전의 Tilewise에서 만든 저장 파일이라 그대로 두었어요. 페이지를 새로 고쳐 업데이트하세요.
browser.notice.progress_mended: “배우기”의 진행 상황 파일이 손상됐어요. 온전한 답은 모두 다시 저장했어요.
browser.refusal.full: 브라우저 저장 공간이 꽉 찼어요

lesson.corner.title: 구석 정하기
lesson.corner.idea: 가장 큰 타일은 구석에 있어야 덜 걸리적거려요. 테두리 친 구석까지 밀어 넣고, 그 자리를 지키세요.
lesson.corner.ask: 가장 큰 타일이 테두리 친 구석에 놓이는 수는 뭘까요?
lesson.hold.idea: 구석 반대쪽으로 밀어야 할 때도 있어요. 그럴 땐 꽉 찬 줄을 따라 미세요. 꽉 찬 줄은 움직이지 않아서 구석도 그대로예요.
lesson.hold.ask: 가장 큰 타일이 제자리에 남는 수는 뭘까요?
lesson.lock.title: 줄 꽉 채우기
lesson.lock.idea: "합칠 짝 없이 꽉 찬 줄은 움직이지 않아요. 가장 큰 타일이 있는 줄을 순서대로 꽉 채워 두세요. 이제는 이 원칙이 “합칠 짝 맞추기”, “체인 만들기”, “세 방향만 쓰기”보다 우선할 때도 있어요."
lesson.lock.ask: 새 타일이 나온 뒤에도 큰 타일 줄이 안 움직이게 하세요.
lesson.chain.idea: 큰 타일은 한 단계 더 큰 타일 옆에 두세요. 그러면 작은 쪽 끝에서 한 번만 합쳐도 체인을 타고 끝까지 합쳐져요.
lesson.chain.ask: 구석부터 큰 순서대로 타일이 가장 잘 이어지는 수는 뭘까요?
lesson.merge.idea: 숫자가 같은 짝 중 가장 큰 것을 찾으세요. 합칠 수 있으면 합치고, 아니면 나란히 붙여서 다음 수에 합치세요.
lesson.merge.ask: 구석을 지키면서 가장 큰 짝을 제일 빨리 합치는 수는 뭘까요?
lesson.room.idea: 보드가 거의 찼다면 새 타일이 나올 자리를 살피세요. 어떤 타일이 나와도 합칠 곳이 남는 수를 고르세요.
lesson.room.ask: 보드가 거의 찼어요. 뭐가 나와도 합칠 곳이 남는 수는 뭘까요?
lesson.trap.idea: 큰 타일에 둘러싸인 작은 타일은 합칠 상대가 없어요. 큰 타일로 덮지 말고, 같은 숫자를 붙여 주세요.
lesson.trap.ask: 구석을 지키면서 작은 타일을 가두지 않는 수는 뭘까요?
lesson.return.title: 구석 되찾기
lesson.return.idea: "구석을 잃었다고 진 건 아니에요. 가장 큰 타일은 그대로 두고, 구석의 작은 타일을 치운 뒤 다시 밀어 넣으세요. 이제는 구석 되찾기가 “합칠 짝 맞추기”보다 우선할 때도 있어요."
lesson.return.ask: 가장 큰 타일이 구석을 벗어났어요. 어느 구석이든 자리를 내는 수는 뭘까요?
lesson.snake.title: 뱀처럼 잇기
lesson.snake.idea: "2048을 넘으면 체인이 한 줄에 다 안 들어가요. 줄 끝에서 꺾어 뱀처럼 둘째 줄로 이어 가세요. 이제는 체인 잇기가 “합칠 짝 맞추기”보다 우선할 때도 있어요."
lesson.snake.ask: 이제 둘째 줄도 체인이에요. 체인을 끊지 않는 수는 뭘까요?
lesson.endgame.title: 마지막 여덟 칸
lesson.endgame.idea: "아주 큰 타일을 만들기 직전에는 체인이 보드의 절반을 채워요. 체인은 그대로 두고, 남은 여덟 칸에서 마지막 고리를 만드세요. 여기서는 수읽기가 “합칠 짝 맞추기”, “체인 만들기”, “타일 가두지 않기”보다 중요해요."
lesson.endgame.ask: 여덟 칸뿐이에요. 수를 읽어서 다음 합치기로 가는 길을 찾으세요.
lesson.three.idea: 큰 타일이 있는 가장자리의 반대쪽으로 밀면 큰 타일이 가장자리에서 떨어지고, 그 틈에 작은 타일이 끼어들어요. 구석이 안전해 보여도 그 방향은 쓰지 마세요.
lesson.three.ask: 구석을 지키면서 큰 타일도 가장자리에 남기는 수는 뭘까요?
lesson.spare.idea: 빈틈없이 뭉친 타일은 구석 쪽으로 움직일 수 없어요. 새 타일 하나로 그런 덩어리가 되면 다음 수에 구석 타일까지 딸려 나와요. 빈칸이나 짝을 남겨 두세요.
lesson.spare.ask: 새 타일이 어디 나와도 다음 수가 안전한 쪽은 어디일까요?
lesson.edge.idea: 큰 타일이 가운데 있으면 작은 타일끼리 못 만나요. 합치거나 가장자리로 보내세요.
lesson.edge.ask: 구석을 지키면서 가운데에 32 이상을 남기지 않는 수는 뭘까요?

level.1.name: 첫걸음
level.1.tip: 이웃한 사탕을 맞바꿔 같은 색 셋을 맞추세요. 드래그하거나 둘을 차례로 눌러요.
level.2.name: 사탕 수집가
level.2.tip: 목표에 나온 사탕을 없애세요. 아래에서 매치할수록 보드가 많이 바뀌어요.
level.3.name: 줄무늬 사탕
level.3.tip: 한 줄에 넷을 맞추면 줄무늬 사탕! 매치하면 가로나 세로 한 줄이 사라져요.
level.4.name: 펑펑 폭탄
level.4.tip: L자나 T자로 맞추면 폭탄! 매치하면 주변이 모두 사라져요.
level.5.name: 무지개
level.5.tip: 한 줄에 다섯을 맞추면 무지개! 사탕과 맞바꾸면 그 색이 모두 사라져요.
level.6.name: 말랑 젤리
level.6.tip: 젤리 위의 사탕을 없애면 젤리도 사라져요.
level.7.name: 환상의 짝꿍
level.7.tip: 특수 사탕끼리 맞바꾸면 더 크게 터져요. 조합마다 효과가 달라요.
level.8.name: 알록달록
level.8.tip: 색이 여섯 가지면 매치가 귀해져요. 연쇄가 이어질수록 점수가 커져요.
level.9.name: 발밑 조심
level.9.tip: 사탕은 구멍을 지나 떨어지지만, 구멍 너머로는 매치가 안 돼요.
level.10.name: 걸림돌
level.10.tip: 돌은 사탕을 막아요. 옆에서 매치해 모두 깨면 성공이에요.
level.11.name: 두툼한 젤리
level.11.tip: 진한 젤리는 두 겹이라 두 번 없애야 해요.
level.12.name: 무쇠 띠
level.12.tip: 쇠띠 돌은 두 번 쳐야 해요. 폭발도 통해요.
level.13.name: 달콤한 하트
level.13.tip: 하트 속은 돌이고, 그 밑엔 젤리가 있어요. 사탕은 옆으로 돌아 들어가요.
level.14.name: 당 충전
level.14.tip: 색이 네 가지면 특수 사탕이 잘 나와요. 조합해서 비탈을 날려 버리세요.
level.15.name: 장벽
level.15.tip: 벽이 길을 꽉 막았어요. 뚫으면 아래 젤리로 사탕이 쏟아져요.
level.16.name: 네 귀퉁이
level.16.tip: 구석마다 벽이 있어요. 먼저 열고, 틈날 때마다 젤리를 노리세요.
level.17.name: 세 줄기 광맥
level.17.tip: 세 줄기 광맥에서 세 가지 색을 캐요. 무지개는 덜 모은 색에 쓰세요.
level.18.name: 모래시계
level.18.tip: 잘록한 허리가 막혔어요. 뚫으면 아래가 채워져요.
level.19.name: 쌍둥이
level.19.tip: 한쪽엔 돌, 한쪽엔 젤리가 있어요. 가로 줄무늬는 틈을 건너가요.
level.20.name: 돌 캐는 날
level.20.tip: 바위를 파 내려가세요. 돌을 깰수록 사탕 자리가 넓어져요.
level.21.name: 체크무늬
level.21.tip: 돌과 젤리가 번갈아 있어요. 둘을 한 번에 잡는 매치를 찾으세요.
level.22.name: 도넛
level.22.tip: 고리가 좁고 겉이 단단해서 매치보다 폭발이 중요해요.
level.23.name: 숨은 보물
level.23.tip: 무지개가 돌에 묻혀 있어요. 파낸 뒤엔 신중하게 쓰세요.
level.24.name: 층층 계단
level.24.tip: 계단 밑 창고에 젤리가 있어요. 계단을 깨서 사탕을 들여보내세요.
level.25.name: 돌기둥
level.25.tip: 기둥이 홀을 셋으로 나눠요. 무너뜨려야 가로로 맞출 수 있어요.
level.26.name: 무기고
level.26.tip: 돌 뒤에 특수 사탕이 있어요. 꺼내서 조합해 점수를 올리세요.
level.27.name: 나비
level.27.tip: 돌 몸통이 날개를 갈라놓았어요. 양쪽 다 살피세요.
level.28.name: 비밀 금고
level.28.tip: 금고는 열기 전엔 비어 있어요. 벽 옆에서 폭탄을 터뜨리면 금방 열려요.
level.29.name: 젤리 바다
level.29.tip: 성이 선 바위 둘레가 온통 젤리예요. 여유 있을 때 가장자리부터 치우세요.
level.30.name: 갈림길
level.30.tip: 세 길 끝에 문이 있어요. 가운데서 만든 특수 사탕은 어디든 닿아요.
level.31.name: 좁은 감옥
level.31.tip: 색은 여섯 가지, 감옥은 비좁아요. 매번 일석이조를 노리세요.
level.32.name: 외딴섬
level.32.tip: 섬의 망루에는 폭발만 닿아요. 아무거나 여섯 개를 무너뜨리세요.
level.33.name: 철옹성
level.33.tip: 위에서부터 한 층씩 허물어 안뜰의 젤리까지 가세요.
level.34.name: 도개교
level.34.tip: 닫힌 성문 안은 텅 비었어요. 위의 다리나 옆의 문을 부수세요.
level.35.name: 다이아몬드
level.35.tip: 돌에 박힌 두툼한 젤리에 색은 여섯 가지. 특수 사탕을 아꼈다 조합하세요.
level.36.name: 왕좌를 향해
level.36.tip: 두 탑을 공략하고, 문 뒤 왕좌의 방으로 돌격하세요.
level.37.name: 굴러온 과일
level.37.tip: 과일 밑의 사탕을 없애 과일을 바구니까지 내려보내세요.
level.38.name: 사과나무
level.38.tip: 바구니는 줄기 밑에 있어요. 과일을 옆으로 맞바꿔 바구니 위로 옮기세요.
level.39.name: 돌 위의 열매
level.39.tip: 과일이 돌 선반에 놓여 있어요. 선반을 깨면 툭 떨어져요.
level.40.name: 잼 단지
level.40.tip: 잼 사이로 과일을 내리며 젤리도 치우세요. 과일은 폭발에도 끄떡없어요.
level.41.name: 게걸음
level.41.tip: 옆 바구니가 더 가까워요. 매치가 되는 사탕과 맞바꿔 과일을 옮기세요.
level.42.name: 사과즙 짜기
level.42.tip: 돌판 두 장이 가로놓여 있어요. 세로 줄무늬면 둘 다 뚫려요.
level.43.name: 다랑이 밭
level.43.tip: 층마다 바구니가 있어요. 높은 바구니일수록 금방 닿아요.
level.44.name: 체리 두 알
level.44.tip: 보드가 좁은 체리 둘로 갈라져요. 내릴 길을 살피며 빨강도 모으세요.
level.45.name: 포도 덩굴
level.45.tip: 한 송이가 통째로! 과일은 매치가 안 돼서 딸 때까지 자리를 차지해요.
level.46.name: 가시 선인장
level.46.tip: 색은 여섯 가지, 돌은 가시처럼 박혔어요. 과일 바로 밑을 노리세요.
level.47.name: 사과 곳간
level.47.tip: 양 끝 돌 뒤에 과일이 있어요. 다락을 열고 과일을 내려보내세요.
level.48.name: 풍년
level.48.tip: 바구니에 돌 뚜껑이 덮였어요. 깨서 과일을 담고, 노랑도 모으세요.
level.49.name: 첫 날갯짓
level.49.tip: 새장 속 사탕은 못 움직여요. 그 사탕까지 넣어 매치하면 새장이 열려요.
level.50.name: 횃대
level.50.tip: 새장도 돌처럼 사탕을 막아요. 옆에서 매치해도 열리지 않아요.
level.51.name: 창살 너머
level.51.tip: 창살을 열어 그 사이의 젤리를 치우세요. 새장은 폭발로도 열려요.
level.52.name: 카나리아
level.52.tip: 카나리아는 모두 노랑이에요. 무지개를 노랑과 맞바꾸면 새장이 한꺼번에 열려요.
level.53.name: 둥지
level.53.tip: 돌 둥지 속 새장에 알이 있어요. 새장 밑 젤리는 새장부터 열어야 해요.
level.54.name: 새들의 식탁
level.54.tip: 과일이 새장 식탁 위에 있어요. 새장을 열어 길을 내세요.
level.55.name: 기러기 떼
level.55.tip: 두 무리가 V자로 날며 길을 막아요. 되는 곳부터 대열을 끊으세요.
level.56.name: 부엉이
level.56.tip: 두 눈은 새장에 둘러싸인 폭탄이에요. 터뜨리면 둘레의 새장이 열려요.
level.57.name: 잉꼬 한 쌍
level.57.tip: 한 마리는 빨강, 한 마리는 초록. 각자의 색으로 풀어 주세요.
level.58.name: 비둘기 집
level.58.tip: 아래층이 새장으로 막혔어요. 열면 젤리 둥지에 사탕이 채워져요.
level.59.name: 공작새
level.59.tip: 색은 여섯 가지, 깃털 무늬마다 새장이 있어요. 매치가 안 되면 특수 사탕으로 여세요.
level.60.name: 대탈출
level.60.tip: 새장을 모두 열고, 문을 부수고, 과일까지 챙겨 나오세요.
level.61.name: 파릇한 이끼
level.61.tip: 이끼는 옆에서 매치해 없애요. 하나도 못 없애면 번져요. 모두 치우세요.
level.62.name: 쓰러진 통나무
level.62.tip: 이끼도 사탕을 막아요. 통나무를 뚫고 그 밑의 젤리까지 가세요.
level.63.name: 점박이 버섯
level.63.tip: 점무늬를 지우는 사이 이끼가 줄기를 타고 올라요. 틈틈이 막으세요.
level.64.name: 요정의 고리
level.64.tip: 이끼 고리가 안팎으로 자라요. 젤리를 덮기 전에 뚫으세요.
level.65.name: 쉿, 깨우지 마요
level.65.tip: 벽에 갇힌 이끼는 못 번져요. 굴을 하나씩 열고, 다 치운 뒤 넘어가세요.
level.66.name: 산딸기
level.66.tip: 이끼가 바구니를 덮었어요. 치워야 과일이 들어가요.
level.67.name: 늪
level.67.tip: 이끼 밑에 젤리가 있어요. 이끼를 걷고, 다시 자라기 전에 젤리를 치우세요.
level.68.name: 거미줄
level.68.tip: 새장 거미줄 한가운데에 이끼가 있어요. 줄이 끊기면 기어 나와요.
level.69.name: 늙은 참나무
level.69.tip: 이끼와 돌이 뿌리를 덮었어요. 줄기를 파 내려가 양옆으로 넓히세요.
level.70.name: 숲속 시냇물
level.70.tip: 이끼 둑 사이로 젤리 시내가 흘러요. 한쪽 둑을 막으며 반대쪽을 치우세요.
level.71.name: 잊힌 유적
level.71.tip: 무너진 아치 위에 과일이 있어요. 밑의 새장을 열고 이끼를 막으세요.
level.72.name: 숲의 심장
level.72.tip: 돌, 새장, 이끼, 젤리, 과일까지. 배운 것이 한꺼번에 나와요.

first_level.8.tip: 색이 여섯 가지면 매치가 귀해져요. 연쇄할수록 점수가 커져요.
first_level.10.tip: 돌은 옆에서 매치하면 깨져요. 그 밑엔 젤리가 있어요.
first_level.11.tip: 테두리가 두꺼운 젤리는 두 겹이라 두 번 없애야 해요.
first_level.13.tip: 매치가 안 되는 곳도 줄무늬는 닿아요.
first_level.14.tip: 색이 네 가지면 특수 사탕이 잘 나와요. 조합해 보세요.
first_level.15.tip: 벽을 뚫고 아래의 젤리까지 가세요.
first_level.16.tip: 구석이 가장 치우기 어려워요. 기회를 놓치지 마세요.
first_level.17.name: 과일 화채
first_level.17.tip: 세 가지 색을 한꺼번에! 무지개는 덜 모은 색에 쓰세요.
first_level.18.tip: 아래에서 매치하면 위도 움직여요.
first_level.19.tip: 가로 줄무늬는 틈을 건너가요.
first_level.20.tip: 돌을 깰수록 사탕 자리가 넓어져요.
first_level.21.name: 체커 판
first_level.21.tip: 젤리 둘을 한 번에 잡는 매치를 찾으세요.
first_level.22.tip: 고리가 좁아서 매치보다 폭발이 중요해요.
first_level.23.tip: 무지개를 꺼낸 뒤엔 신중하게 쓰세요.
first_level.24.tip: 맨 아래 계단부터 올라가세요.
first_level.25.tip: 기둥부터 깨야 가로로 맞출 수 있어요.
first_level.26.name: 고득점
first_level.26.tip: 긴 연쇄와 특수 사탕 조합이 점수의 비결이에요.
first_level.27.tip: 양쪽 날개를 다 살피세요.
first_level.28.tip: 벽 옆에서 폭탄을 터뜨려 보세요.
first_level.29.tip: 온통 젤리예요. 여유 있을 때 가장자리부터 치우세요.
first_level.30.tip: 가운데서 만든 특수 사탕은 네 갈래에 다 닿아요.
first_level.31.tip: 색은 여섯 가지, 자리는 좁아요. 매번 일석이조를 노리세요.
first_level.32.tip: 섬에는 폭발만 닿아요.
first_level.33.tip: 위에서부터 한 층씩 허무세요.
first_level.34.name: 가을걷이
first_level.34.tip: 모을 색은 넷인데 돌이 길을 막아요.
first_level.35.tip: 두툼한 젤리에 색은 여섯 가지. 특수 사탕을 아꼈다 조합하세요.
first_level.36.name: 대단원
first_level.36.tip: 배운 것이 한꺼번에 나와요.

daily.date: "{{.Name}} {{.Value}}일"
daily.date_with_year: "{{.Total}}년 {{.Name}} {{.Value}}일"
daily.months: 1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월
daily.retry: 재도전 · 기록 안 됨
daily.copy: 결과 복사
daily.helped: 도움받음
daily.made: "{{.Tile}} 타일, {{.Score}}점"
daily.of: "{{.Value}}의 게임"

merit.danger: 막힐 위험이 더 적어요.
merit.crowd: 합칠 곳이 더 많이 남아요.
merit.corner: 가장 큰 타일이 구석을 지켜요.
merit.return: "{{.Tile}} 타일이 구석에 가기 쉬워져요."
merit.forced: 구석을 지킬 다음 수가 남을 확률이 높아요.
merit.lift: 큰 타일이 가장자리에 남아요.
merit.unlock: "{{.Tile}} 타일 줄이 꽉 찬 채로 남아요."
merit.jam: 엉킨 {{.Tile}} 타일 줄을 풀 틈이 생겨요.
merit.trap: "{{.Tile}} 타일이 갇히지 않아요."
merit.free: 갇힌 {{.Tile}} 타일이 풀려나요.
merit.chain: "{{.Tile}} 타일이 체인에 이어져요."
merit.middle: "{{.Tile}} 타일이 가운데를 막지 않아요."
merit.merge: "{{.Tile}} 타일 두 개가 합쳐져요."
merit.apart: "{{.Tile}} 타일 두 개를 더 빨리 합칠 수 있어요."
merit.better: 확률이 가장 높아요.
merit.return_now: "{{.Tile}} 타일이 구석에 자리 잡아요."

toolkit.open: 열기
toolkit.save: 저장
toolkit.cancel: 취소
toolkit.file_name: 파일 이름 입력
toolkit.new_folder: 새 폴더
toolkit.create: 만들기
toolkit.name: 이름
toolkit.parent: 상위 폴더
toolkit.hidden: 숨김 파일 표시
toolkit.replace: 이 파일을 바꿀까요?
toolkit.is_folder: 같은 이름의 폴더가 있어요. 다른 이름을 입력하세요.
toolkit.yes: 예
toolkit.no: 아니요
toolkit.ok: 확인
toolkit.error: 오류
toolkit.cut: 잘라내기
toolkit.copy: 복사
toolkit.paste: 붙여넣기
toolkit.select_all: 모두 선택

start.no_graphics: Tilewise에는 OpenGL 2.1이 필요한데, 이 컴퓨터는 지원하지 않아요. 그래픽 드라이버를 업데이트하거나, 가상 머신이라면 3D 그래픽을 켜거나, 브라우저에서 플레이하세요.

page.loading: 불러오는 중
page.no_script: Tilewise에는 JavaScript가 필요해요.
page.stuck: 페이지를 새로 고쳐 주세요.
page.no_wasm: Tilewise에는 WebAssembly가 필요한데, 이 브라우저에는 없거나 꺼져 있어요.
page.no_webgl: Tilewise에는 WebGL이 필요한데, 이 브라우저에는 없거나 꺼져 있어요.
page.too_old: 브라우저가 오래되어 Tilewise를 실행할 수 없어요. 업데이트해 주세요.
page.no_download: Tilewise를 다운로드하지 못했어요. 인터넷에 연결돼 있나요?
page.no_memory: Tilewise를 실행할 메모리가 부족해요. 다른 탭이나 앱을 닫고 다시 시도하세요. 저장된 게임은 무사해요.
page.crashed: Tilewise가 멈췄어요. 저장된 게임은 무사해요.
page.again: 다시 시도
page.copy: "아래 내용을 복사하세요:"
page.paste: "여기에 붙여넣으세요:"

package.generic_name: 타일 퍼즐
package.summary: 밀고 맞추는 타일 퍼즐, 모든 게임 자동 저장
package.description: Tilewise로 4×4부터 6×6까지의 보드에서 2048을 즐기세요. 코치가 게임을 복기하고 실수를 퍼즐로 만들어 주며, 레슨과 힌트도 있어요. 매치3에는 여러 레벨이 있고, 두 게임 모두 매일 새 판이 나와요. 모든 수가 저장돼요. 오프라인으로 작동하고, 계정도 광고도 없어요.
package.keywords: 2048;매치;퍼즐;타일;match;puzzle;tiles;
package.record: Tilewise 게임
