# Brazilian Portuguese, model-translated.
# The player is você, with no gendered forms. No space comes before %.
# Quotes are “ ”, also round a direction in a sentence.
# tile: peça (by its number: o 512); board: tabuleiro; cell: casa; game: partida
# move: jogada; merge: juntar, fusão; swipe, slide: deslizar; press: apertar; tap: tocar
# corner: canto; edge: borda; line: linha (in Explore: variante); chain: corrente
# coach: treinador; habit: hábito; review: análise, analisar; hint: dica
# chance: chance; accuracy: precisão; rating: nível
# puzzle: desafio; lesson: lição; drill: treino; try: tentativa; streak: sequência
# records: histórico; a record: registro; replay: replay; deal: sorteio
# best score: recorde; score: pontos, pontuação; goal: meta
# backup: backup; file: arquivo; bot: robô
# level: fase; candy: doce; jelly: gelatina; special: especial
# swap: trocar, troca; match: combinar, combinação; blast: explosão
# stripe: listrado; bomb: bomba; rainbow: arco-íris
# stone: pedra; cage: gaiola; moss: musgo; fruit: fruta; basket: cesta; hole: buraco
# Auto: Auto; Learn: Escola; Explore: Explorar; Settings: Ajustes; Undo: Desfazer
# inaccuracy: imprecisão; mistake: erro; blunder: erro grave; any of them: falha

score: PONTOS
best: RECORDE
move_count: Jogada {{.Count}}
daily_move_count: Diário · jogada {{.Count}}
intro: "Arraste ou aperte uma seta para deslizar todas as peças. Duas iguais se juntam: 2 e 2 viram 4."
intro_short: Deslize as peças
intro_next: Junte dois {{.Value}} para fazer {{.Tile}}. Chegue ao {{.Goal}} antes de lotar o tabuleiro!
intro_next_short: Junte dois {{.Value}}
intro_tap: Arraste no tabuleiro ou aperte uma seta.
undo: Desfazer
redo: Refazer
new: Novo
new_game: Novo jogo
empty: vazia
close: Fechar
dismiss: Dispensar
chosen: selecionado
auto: Auto
"on": Sim
"off": Não
less: "{{.Name}}: diminuir"
more: "{{.Name}}: aumentar"
milliseconds: "{{.Count}} ms"
seconds: "{{.Count}} s"
percent: "{{.Count}}%"
date: "{{.Day}}/{{.Month}}/{{.Year}}"
sentences: "{{.Value}} {{.Other}}"

won.title: Você fez {{.Tile}}!
won.detail: Até onde você consegue ir?
won.keep_going: Continuar
over.title: Fim de jogo
over.detail: {one: "Sem jogadas · {{.Score}} ponto", other: "Sem jogadas · {{.Score}} pontos"}
over.lost: {one: "Sem jogadas. Você chegou ao {{.Tile}} e fez {{.Score}} ponto.", other: "Sem jogadas. Você chegou ao {{.Tile}} e fez {{.Score}} pontos."}
over.best: Novo recorde!
over.review: Consultar treinador

help.title: Como jogar
help.rules: Deslize, arraste ou aperte uma seta para empurrar todas as peças. Duas peças com o mesmo número se juntam, e a soma vai para os seus pontos. A cada jogada, aparece um novo 2 ou 4.
help.goal: Faça a peça 2048 para vencer, e depois siga em frente. A partida acaba quando nada mais se mexe. Manter a maior peça em um canto ajuda.
help.saving_title: Nada se perde
help.saving: Cada jogada é salva na hora. “Desfazer” volta o quanto você quiser, mesmo depois de “Novo jogo”. Cada tamanho de tabuleiro tem sua partida e seu recorde.
help.keys: Teclas
help.move: Mover
help.confirm: Apertar o botão colorido
help.back: Fechar ou dispensar
help.browse: Navegar pela tela
help.quit: Sair
help.about: Tilewise {{.Version}} · licença MIT · sem internet, sem conta, sem anúncios
key.arrows: Setas
key.keypad: Num 8 4 2 6
key.backspace: Backspace
key.enter: Enter
key.space: Espaço
key.ctrl: Ctrl
key.shift: Shift
key.esc: Esc
key.del: Del
key.home: Home
key.end: End
key.page_up: Page Up
key.page_down: Page Down

settings.title: Ajustes
settings.theme: Tema
settings.theme_hint: Auto segue o modo claro ou escuro do sistema.
settings.language: Idioma
settings.language_hint: Auto segue o sistema.
settings.player: Seu nome
settings.player_hint: Fica no registro das suas partidas.
settings.size: Tabuleiro
settings.size_hint: Cada tamanho tem sua partida.
settings.goal: Peça da vitória
settings.goal_hint: Na próxima partida.
settings.four_chance: Chance de vir 4
settings.four_chance_hint: Na próxima partida. Só vale recorde com 10%.
settings.motion: Movimento
settings.animation: Animação
settings.animation_hint: Sem ela, nada se mexe.
settings.slide: Deslize
settings.slide_hint: Duração do movimento.
settings.pop: Pulso
settings.pop_hint: Duração de uma fusão ou peça nova.
settings.pop_scale: Força do pulso
settings.pop_scale_hint: Quanto a peça incha na fusão.
settings.window: Janela
settings.scale: Escala
settings.scale_hint: O tamanho de tudo na tela. Auto segue o sistema.
settings.input: Controles
settings.swipe_distance: Distância do gesto
settings.swipe_distance_hint: Quanto é preciso deslizar para valer.
settings.key_repeat: Repetir tecla
settings.key_repeat_hint: Segurar a tecla repete a jogada.
settings.arrows: Setas na tela
settings.arrows_hint: Jogue 2048 com toques, com uma mão ou o mouse.
settings.coach: Treinador
settings.coach_hint: Avisa antes de uma jogada ruim. Conta como ajuda.
settings.clock: Relógio
settings.clock_hint: Mostra o tempo total e até cada peça grande.
clock.split: "{{.Tile}} em {{.Value}}"
clock.level: "{{.Tile}} em {{.Value}}, igual ao recorde"
clock.ahead: "{{.Tile}} em {{.Value}}, {{.Other}} abaixo do recorde"
clock.behind: "{{.Tile}} em {{.Value}}, {{.Other}} acima do recorde"
settings.file: Estes ajustes e os temas que você criar ficam em {{.Path}}
theme.auto: Auto
theme.classic: Clássico
theme.dark: Escuro
theme.contrast: Contraste
theme.colorblind: Daltonismo
theme.garden: Jardim
theme.neon: Neon

notice.set_aside: Um arquivo salvo estava danificado e não pôde ser usado. Ele ficou guardado como {{.Path}}
notice.recovered: Uma partida salva estava danificada e ficou com as jogadas que foi possível recuperar. O arquivo danificado está guardado como {{.Path}}
notice.newer: "Este arquivo é de um Tilewise mais novo e não foi alterado: {{.Path}}"
notice.unreadable: "Não foi possível ler um arquivo salvo: {{.Value}}. Arquivo: {{.Path}}"
notice.not_saving: "Suas jogadas não estão sendo salvas. O disco está cheio, ou {{.Path}} é somente leitura? Pode continuar jogando: tudo será salvo assim que der."
notice.rescued: Não é possível gravar em {{.Folder}}. O disco está cheio ou é somente leitura? Por enquanto, suas jogadas ficam em {{.Path}}, e depois voltam sozinhas.
notice.vanished: A pasta das suas partidas foi movida ou excluída, então foi recriada para esta partida. Para recuperar as outras, abra um backup ou copie os arquivos da pasta antiga para {{.Path}}
notice.online_only: Algumas partidas estão só no iCloud e não aparecem aqui até serem baixadas. No Finder, escolha “Manter Download” para {{.Path}}
notice.doubtful: "Uma partida salva foi aberta, com uma ressalva: {{.Value}}. Arquivo: {{.Path}}"
notice.opened_with_doubt: "O registro foi aberto, com uma ressalva: {{.Value}}."
notice.forked: Uma partida foi jogada de dois jeitos, em dois lugares. As duas versões estão no histórico.
notice.caught_up: Sua última partida foi sincronizada
notice.restored: Uma partida salva tinha voltado para uma cópia antiga. Suas jogadas mais recentes foram recuperadas.
notice.full: Esta partida chegou ao limite de 5.000.000 de jogadas.
notice.faults: "{{.Fault}} (“tilewise config check” lista todos os erros: {{.Count}})"
notice.setting_waits: Ainda não foi possível gravar esta escolha em {{.Path}}. Ela será gravada assim que der.
notice.setting_unsaved: Esta escolha só vale até você sair, pois não pôde ser gravada em {{.Path}}

fault.at: "{{.Source}}: {{.What}}"
fault.at_line: "{{.Source}}, linha {{.Line}}: {{.What}}"
fault.the_file: o arquivo
fault.unreadable: "não é possível ler o arquivo: {{.Value}}"
fault.too_large: o arquivo tem mais de 1 MB
fault.too_many_aliases: os aliases geram mais de 100.000 valores
fault.not_yaml: isto não é YAML; veja aqui ou logo acima se faltam dois-pontos, aspas ou colchetes, se o recuo está errado ou se sobra algum caractere
fault.tab_indent: a linha foi recuada com tabulação; use espaços
fault.no_break_space: a linha tem um espaço largo ou não separável, comum em texto copiado da web; digite um espaço normal
fault.code_fence: a linha começa com ```, comum em texto copiado de um chat ou guia; apague todas as linhas assim
fault.second_document: um segundo documento começa aqui; apague o ---
fault.unknown_key: "{{.Key}} não é uma chave conhecida; as chaves aqui são {{.Choices}}"
fault.repeated_key: "{{.Key}} aparece duas vezes"
fault.not_a_section: "{{.Key}} deve ter linhas no formato chave: valor, com um espaço depois dos dois-pontos"
fault.bad_value: "{{.Key}} é “{{.Value}}”, mas deve ser: {{.Allowed}}"
fault.bad_colour: "{{.Key}} é “{{.Value}}”, mas deve ser uma cor, como \"#edc22e\""
fault.bad_backdrop: "{{.Key}} é “{{.Value}}”, mas deve ser scenes ou plain"
fault.unquoted_colour: "o YAML entende {{.Value}} como comentário; use aspas: \"{{.Value}}\""
fault.bad_tile: “{{.Value}}” não é uma peça; use uma potência de dois, como 2048
fault.unknown_theme: o tema “{{.Value}}” não existe; os temas são {{.Choices}}
fault.reserved_name: um tema não pode se chamar “{{.Value}}”; escolha outro nome
fault.repeated_theme: o tema “{{.Value}}” foi definido duas vezes
fault.theme_loop: "os temas estendem uns aos outros em ciclo: {{.Value}}"
allowed.language: auto, {{.Languages}} ou {{.LastLanguage}}
allowed.player: uma linha de até 40 caracteres
allowed.window.scale: auto ou um número de 0.5 a 4, como 1.5 ou 150%
allowed.board.size: 4, 5 ou 6
allowed.board.goal: uma potência de dois de 8 a 137438953472, como 2048
allowed.board.four_chance: um número de 0 a 1, como 0.1
allowed.board.clock: true ou false
allowed.animation.enabled: true ou false
allowed.animation.slide: um tempo de 0 a 2s, como 100ms
allowed.animation.pop: um tempo de 0 a 2s, como 120ms
allowed.animation.pop_scale: um número de 1 a 2, como 1.15
allowed.input.swipe_distance: um número de 1 a 500
allowed.input.key_repeat: true ou false
allowed.input.arrows: true ou false
allowed.coach.live: true ou false
allowed.coach.in_drills: true ou false
allowed.match3.rule: lines ou groups
allowed.match3.nudge: true ou false
fault.missing_key: falta {{.Key}}
fault.bad_level: "{{.Key}} é “{{.Value}}”, mas deve ser: {{.Allowed}}"
fault.bad_shape: "o tabuleiro deve ter de 6 a 9 linhas de mesmo tamanho, com 6 a 9 casas, abaixo de “board: |”"
fault.bad_cell: "“{{.Value}}” não é uma casa; use . R G B Y P O * # ou ##, com h, v ou b após uma cor e ~ para gelatina, ou _ para um buraco; com “rules: 2”, também F, U, M, - e c após uma cor ou um ponto"
fault.standing_match: o tabuleiro já começa com uma combinação
fault.no_move: o tabuleiro não tem espaço para uma combinação
fault.unfillable_cell: qualquer cor na casa da linha {{.Row}}, coluna {{.Column}} forma uma combinação; mude a casa ou um doce alinhado com ela
fault.dotted_number: "{{.Key}} é “{{.Value}}”, e o ponto é lido como separador decimal; escreva os milhares sem ponto"
fault.bad_goals: "uma fase precisa de 1 a 4 metas: pontos, coleta de cores que ela tenha, gelatina, musgo, frutas, ou pedras e gaiolas até o total do tabuleiro"
fault.taken_level: uma fase não pode se chamar “{{.Value}}”; renomeie o arquivo
fault.no_exit: a fase tem frutas, mas nenhuma cesta (U) com uma casa acima
fault.later_rules: "frutas, cestas, gaiolas, musgo, casas vazias e meta de pedras exigem a linha “rules: 2”"
allowed.level.colours: 4, 5 ou 6
allowed.level.moves: um número inteiro de 1 a 999
allowed.level.score: um número inteiro até 1000000000
allowed.level.collect: um número inteiro até 9999
allowed.level.stars: três pontuações crescentes, como [2000, 4000, 6000]
allowed.sound.volume: um número de 0 a 1, como 0.5 ou 50%
allowed.sound.muted: true ou false
allowed.level.rules: 1 ou 2
allowed.level.stones: um número inteiro, até o total que há no tabuleiro
allowed.level.cages: um número inteiro, até o total que há no tabuleiro
allowed.level.fruit: um número inteiro até 9999
allowed.level.pointer: duas casas vizinhas, como 3,3 4,3, cuja troca combine doces definidos no tabuleiro
allowed.level.shows: até quatro casas entre aspas, como "F U"

twenty48: "2048"
match3: Match-3
moves: TROCAS
moves_made: JOGADA
hint: Dica
retry: Repetir
map: Mapa
level.number: Fase {{.Count}}
level.endless: Sem fim
level.endless_tip: "Recorde: {{.Score}}"
level.own: Suas fases
level.own_short: Suas
level.daily_short: Do dia
level.lines: "Regra: linhas"
level.no_stars: Sem estrelas
level.go_on: Seguir
level.continue: Continuar
level.moves_left: {one: "Resta {{.Count}} jogada", other: "Restam {{.Count}} jogadas"}
level.done: Concluída
level.won_with_extra: Com jogadas extras, não vale estrelas.
level.lost_go_on: Você cumpriu {{.Count}}% da fase. Seguir com mais {{.Total}} jogadas, sem valer estrelas?
level.own_hint: Cada uma é um arquivo em {{.Path}}, editável à mão.
level.stars: "{{.Count}} de {{.Total}} estrelas"
level.play: Jogar
level.won: Fase concluída!
level.next: Próxima fase
level.lost: Sem jogadas
level.lost_detail: Você cumpriu {{.Count}}% da fase.
level.unplayable: Não dá para montar esta fase com a regra “Grupos”, então vale a regra “Linhas”.
level.daily: Fase do dia
level.all: Todas as fases
level.groups: "Regra: grupos"
level.won_next: {one: "{{.Score}} ponto · próxima estrela: {{.Total}}", other: "{{.Score}} pontos · próxima estrela: {{.Total}}"}
level.close: Por pouco!
level.stuck: Não há mais trocas
level.last_moves: Restam 5 jogadas
level.goals_met: Metas batidas!
level.shuffling: "Sem trocas: misturando"
level.points: {one: "{{.Score}} ponto", other: "{{.Score}} pontos"}
level.first_edition: Primeira edição
goal.score: {one: "Falta {{.Count}} ponto", other: "Faltam {{.Count}} pontos"}
goal.colour: "{{.Name}}: coletar {{.Count}}"
goal.jelly: {one: "{{.Count}} gelatina para limpar", other: "{{.Count}} gelatinas para limpar"}
goal.stones: {one: "{{.Count}} pedra para quebrar", other: "{{.Count}} pedras para quebrar"}
goal.cages: {one: "{{.Count}} gaiola para abrir", other: "{{.Count}} gaiolas para abrir"}
goal.moss: {one: "{{.Count}} musgo para limpar", other: "{{.Count}} musgos para limpar"}
goal.fruit: {one: "{{.Count}} fruta para colher", other: "{{.Count}} frutas para colher"}
candy.red: vermelho
candy.green: verde
candy.blue: azul
candy.yellow: amarelo
candy.purple: roxo
candy.orange: laranja
candy.row: listrado horizontal, {{.Name}}
candy.column: listrado vertical, {{.Name}}
candy.bomb: bomba, {{.Name}}
candy.rainbow: arco-íris
candy.blocker: pedra
candy.strong: pedra reforçada
candy.hole: buraco
candy.on_jelly: "{{.Name}} na gelatina"
candy.caged: "{{.Name}} na gaiola"
candy.moss: musgo
candy.fruit: fruta
candy.exit: cesta
settings.rule: O que combina
settings.rule_hint: Três em linha ou três que se toquem. Na próxima partida.
settings.lines: Linhas
settings.groups: Grupos
settings.nudge: Sugestão
settings.nudge_hint: Mostra uma troca qualquer após uma pausa longa. Não conta como dica.
settings.sound: Som
settings.volume: Volume
settings.volume_hint: Em 0, o jogo fica mudo.
help.match3_rules: "Troque dois doces vizinhos para alinhar três ou mais da mesma cor: arraste um deles, ou toque em um e depois no outro. Cumpra as metas da fase antes que as jogadas acabem. As que sobram viram pontos, e pontos rendem estrelas."
help.stripe: Quatro em linha formam um listrado, que limpa uma linha ou coluna.
help.bomb: Um L ou um T forma uma bomba, que limpa tudo em volta.
help.rainbow: Cinco em linha formam um arco-íris. Troque-o com um doce para limpar essa cor.
help.jelly: A gelatina some junto com o doce que está nela. A ondulada tem duas camadas.
help.stone: A pedra segura os doces até ser quebrada por uma combinação ao lado ou uma explosão. A reforçada só quebra com dois golpes.
help.match3_specials: Troque dois especiais entre si para um efeito ainda maior.
help.swap: Trocar doces
help.switch: Outro jogo
key.swap: Espaço e uma seta

autoplay: Auto
autoplay.stop: Parar
autoplay.fastest: Máx.
hint.compare: Comparar
hint.try: "Dica: {{.Name}}"
hint.any: Qualquer jogada serve.
hint.because: "Dica: {{.Name}}. {{.Value}}"
direction.up: Cima
direction.down: Baixo
direction.left: Esquerda
direction.right: Direita
grade.best: Melhor
grade.tie: Igual
grade.good: Boa
grade.inaccuracy: Imprecisão
grade.mistake: Erro
grade.blunder: Erro grave
help.autoplay: Deixar o Auto jogar 2048
help.live: Ligar ou desligar o treinador
help.speed: Velocidade
help.coach: “Dica” mostra a melhor jogada. Aperte de novo para comparar as quatro. O treinador cobra um hábito por vez e avisa antes de uma jogada ruim; repita a jogada para confirmá-la. O Auto, no menu, joga por você até você apertar uma tecla ou tocar no tabuleiro. Uma partida com jogadas dele não vale recorde.

record.daily: do dia
record.typed: posição montada
record.extra: {one: "{{.Count}} jogada extra", other: "{{.Count}} jogadas extras"}
record.imported: importada
record.branch: refeita
record.friend: de amigo
record.own: sua
record.solver: {one: "{{.Count}} jogada do Auto", other: "{{.Count}} jogadas do Auto"}
record.hints: {one: "{{.Count}} dica", other: "{{.Count}} dicas"}
record.cleared: Fase {{.Name}} concluída
record.not_cleared: Fase {{.Name}} não concluída
record.accuracy: precisão {{.Count}}%
record.moves: {one: "{{.Count}} jogada", other: "{{.Count}} jogadas"}
record.undos: {one: "{{.Count}} desfeita", other: "{{.Count}} desfeitas"}
record.first: primeiro {{.Tile}}
record.groups: "regra: grupos"
record.daily_not_cleared: Não concluída
record.daily_of: do dia {{.Value}}
records.title: Histórico
records.games: Partidas
records.statistics: Estatísticas
records.loading: Lendo suas partidas…
records.none: Nada por enquanto. Suas partidas vão aparecer aqui.
records.apart: "Fora do ranking: Auto, posição montada ou outras regras"
records.count: PARTIDAS
records.wins: VITÓRIAS
records.mean: MÉDIA
records.scores: Evolução dos pontos
records.accuracy: Evolução da precisão
records.made: {one: "Peças feitas em {{.Count}} partida", other: "Peças feitas nas últimas {{.Count}} partidas"}
records.first: Primeiro {{.Tile}} em {{.Value}}
records.costs: Falhas que mais pesam
records.rolling: Média das últimas {{.Count}} · {{.Value}}
records.real: Ficam de fora as partidas que o Auto jogou, as que você montou, refez ou largou logo, e os replays de outros apps, até você marcá-los como seus.
records.no_statistics: Jogue uma partida até o fim sem o Auto para ver seu progresso aqui.
records.no_match: Nenhuma partida desse tipo.
records.slot_before: Fase anterior
records.slot_after: Próxima fase
records.too_few: O gráfico aparece quando você tiver três partidas.
records.game_number: Partida {{.Count}}
sort.score: "Ordem: pontos"
sort.date: "Ordem: data"
filter.all: "Ver: todas"
filter.real: "Ver: válidas"
filter.won: "Ver: vitórias"
filter.unfinished: "Ver: inacabadas"
filter.daily: "Ver: diárias"
filter.others: "Ver: de outros"
menu.title: Menu
menu.daily: Jogo do dia
menu.daily_hint: Hoje, igual para todo mundo
menu.streak: {one: "Sequência: {{.Count}} dia", other: "Sequência: {{.Count}} dias"}
menu.replay: Esta partida
menu.replay_hint: Reveja desde qualquer jogada
menu.share: Compartilhar partida
menu.receive: Abrir partida
menu.code: Copiar código
menu.position: Copiar tabuleiro
menu.position_hint: Como texto
menu.export: Salvar partida
menu.export_hint: Um arquivo para enviar a amigos
menu.no_export: Só após a primeira jogada
menu.verse: Salvar para 2048verse
menu.verse_hint: Replay para os apps da comunidade
menu.no_verse: "Não dá: {{.Value}}"
menu.picture: Salvar imagem
menu.picture_hint: O tabuleiro e os pontos
menu.paste: Colar
menu.paste_hint: Código, tabuleiro ou replay
dialog.save: Salvar como
menu.import: Abrir arquivo
menu.import_hint: Do Tilewise ou de outro 2048
menu.settings_hint: Tema, idioma e mais
menu.help_hint: Regras, treinador, teclas
notice.crashed: O Tilewise travou da última vez. Suas partidas estão salvas, e os detalhes estão em {{.Path}}
notice.copied: "Copiado: {{.Value}}"
notice.saved: Salvo em {{.Path}}
notice.not_saved: "Não foi possível gravar {{.Path}}: {{.Value}}"
notice.added: {one: "A partida está no seu histórico, com {{.Score}} ponto.", other: "A partida está no seu histórico, com {{.Score}} pontos."}
notice.further: {one: "As novas jogadas entraram na sua partida salva, que agora tem {{.Score}} ponto.", other: "As novas jogadas entraram na sua partida salva, que agora tem {{.Score}} pontos."}
notice.beside: Ela tomou um rumo diferente da sua partida salva. As duas estão no histórico.
notice.known: Essa partida já está no seu histórico.
notice.reading: {one: "Lendo {{.Count}} arquivo…", other: "Lendo {{.Count}} arquivos…"}
notice.packing: Criando seu backup…
notice.merging: Importando o backup… {{.Count}}%
notice.no_backup: "Não foi possível criar o backup: {{.Value}}."
notice.merge_failed: "Parte do backup não foi importada: {{.Value}}. Nada se perdeu: abra-o de novo para trazer o resto."
notice.not_lasting: Este navegador pode apagar suas partidas. Com um backup, elas ficam a salvo.
notice.own_storage: Já jogou no Safari? Este app começa sem aquelas partidas. Salve um backup lá, pelo menu, e abra aqui.
notice.own: Agora esta partida é sua, e conta para estatísticas e desafios.
notice.not_own: Esta partida não está mais marcada como sua.
notice.refused: "Nada foi alterado: {{.Value}}."
notice.failed: "Não deu certo: {{.Value}}"
notice.first: Seu primeiro {{.Tile}}!
notice.progress_mended: Um arquivo do seu progresso na Escola estava danificado. As respostas intactas foram salvas de novo, e ele ficou guardado como {{.Path}}
notice.parked: Sua outra partida ficou no histórico, para continuar depois.
notice.muted: Sem som
notice.unmuted: Com som
notice.copied_link: "Link copiado: {{.Value}}"
notice.downloading: Baixando o que falta. É só desta vez, e você pode continuar jogando.
notice.no_download: Falta concluir um download. Ele continua quando você estiver online. Se já estiver, recarregue a página.
notice.auto: O Auto está jogando, então esta partida não vale recorde.
notice.new_game: “Desfazer” traz a última partida de volta.
notice.level_kept: A fase está salva em “Suas fases”.
notice.copied_level: Copiado. Quem receber só precisa colar no Tilewise.
notice.not_shared: "Não é possível compartilhar a fase: {{.Value}}."
notice.first_try: Vale a primeira tentativa. Com “Dica” ou “Desfazer”, ela leva um *.
notice.playing_from: Você voltou à jogada {{.Count}}. A partida original continua salva.
notice.copied_board: Tabuleiro copiado
notice.copied_result: Resultado copiado. É só colar na conversa
notice.other_day: Este é o jogo de {{.Value}}. A primeira tentativa vale para essa data, mas não para a sequência.
notice.no_date: Este link não tem uma data que o Tilewise consiga ler.
imports.title: Importação
imports.added_card: NOVAS
imports.known_card: JÁ SALVAS
imports.refused_card: RECUSADAS
imports.in_play: {one: "{{.Count}} arquivo era uma posição, um código ou um jogo salvo, e agora é a partida atual.", other: "{{.Count}} arquivos eram posições, códigos ou jogos salvos. O último agora é a partida atual, e os outros estão guardados."}
imports.remarks: O que deu errado
imports.why_refused: "{{.Path}} foi recusado: {{.Value}}."
imports.why_left_out: "{{.Path}}, do backup, não veio por inteiro: {{.Value}}."
imports.why_doubtful: "{{.Path}} foi aceito, com uma ressalva: {{.Value}}."
imports.more: E mais {{.Count}}.
imports.records_hint: Abra uma partida para analisar
imports.mark: Fui eu que joguei
imports.mark_hint: Contar nas suas estatísticas
imports.marked: Marcadas como suas
imports.marked_hint: Aperte de novo para desmarcar
imports.merged: As partidas, os recordes, as estrelas e o progresso do backup se somaram ao que você já tinha.
imports.merged_part: Parte do backup não pôde ser importada. O resto se somou ao que você já tinha.
imports.settings: Usar também os ajustes?
imports.settings_hint: Substitui {{.Count}} dos seus
imports.settings_taken: Ajustes aplicados
imports.settings_taken_hint: Mude o que quiser em Ajustes

unsaved.title: Falta salvar
unsaved.games: {one: "{{.Count}} partida", other: "{{.Count}} partidas"}
unsaved.detail: "Não foi possível gravar as últimas jogadas de {{.Games}} em {{.Path}}: {{.Value}}. Se você sair agora, elas serão perdidas."
unsaved.elsewhere: Salvar em outro local
unsaved.elsewhere_hint: Em outro disco ou pen drive
unsaved.retry: Tentar de novo
unsaved.retry_hint: Após liberar espaço
unsaved.stay: Seguir jogando
unsaved.stay_hint: Tudo será salvo assim que der
unsaved.lose: Sair sem salvar
unsaved.lose_hint: As jogadas se perdem
unsaved.rescued_title: Salvo em outro local
unsaved.rescued: Agora você tem {{.Games}} em {{.Path}}. Quando houver espaço, use “Compartilhar ou abrir”, no menu, para voltar à sua última jogada.
unsaved.quit: Sair
unsaved.quit_hint: Nada se perde
unsaved.detail_answers: "Não foi possível gravar suas últimas respostas da Escola em {{.Path}}: {{.Value}}. Se você sair agora, elas serão perdidas."
unsaved.rescued_answers: Seu progresso na Escola está em {{.Path}}. Quando houver espaço, mova esse arquivo JSON para a pasta “progress” em {{.Folder}}.

refusal.foreign: não é um registro, código ou posição do Tilewise, nem uma partida do 2048verse, andstatus/game2048, GNOME 2048 ou do jogo da web, nem uma lista de tabuleiros
refusal.level_text: o texto da fase está cortado ou alterado; copie tudo de novo
refusal.level_size: uma fase compartilhada pode ter no máximo {{.Count}} KB
refusal.level_words: uma fase compartilhada pode ter até {{.Count}} caracteres no nome e {{.Total}} na dica
refusal.unknown_form: o formato é desconhecido; a partida pode ser um registro do Tilewise, um replay do 2048verse ou do andstatus/game2048, ou uma lista com um tabuleiro inteiro por linha
refusal.log_line: "a linha {{.Line}} não é um tabuleiro: {{.What}}"
refusal.log_head: a linha {{.Line}} não é um tabuleiro, então a partida começa depois dela
refusal.log_no_move: o tabuleiro da linha {{.Line}} não resulta do anterior com uma jogada e uma peça nova
refusal.move_time: não é possível ler o tempo da jogada {{.Move}}
refusal.times: há mais tempos do que jogadas
refusal.empty: o conteúdo está vazio
refusal.several: há mais de uma partida; importe uma por vez ou em arquivos separados
refusal.code: o código não confere, então há um erro de digitação
refusal.code_shape: "o código não confere, então há um erro de digitação: ele tem três partes, como 4-77G78PZP-EQ"
refusal.newer: o arquivo foi salvo por uma versão mais nova do Tilewise
refusal.size: o tabuleiro é {{.Value}}, e o Tilewise só tem 4×4, 5×5 e 6×6
refusal.score: a pontuação é {{.Value}}, impossível em qualquer partida
refusal.gnome: um jogo salvo de {{.Rows}}×{{.Rows}} do GNOME 2048 tem {{.Rows}} linhas e a pontuação; neste, o total de linhas após a primeira é {{.Lines}}
refusal.web: não é um estado completo do jogo da web
refusal.web_grid: a grade não é o quadrado informado
refusal.name: o nome de quem jogou tem mais de {{.Most}} caracteres
refusal.endless: a fase sem fim não é a do Tilewise
refusal.no_moves: o registro não tem jogadas; o código ou a posição dele iniciaria a mesma partida
refusal.board_long: o tabuleiro tem mais de {{.Most}} bytes
refusal.board_missing: "falta o tabuleiro: escreva-o como 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8"
refusal.board_cells: um tabuleiro tem 16, 25 ou 36 casas; este tem {{.Cells}}
refusal.board_several: há mais de um tabuleiro, ou um que não é quadrado
refusal.board_blanks: "há dois tabuleiros possíveis: {{.Value}}, se as casas em branco contarem, e {{.Other}}, se não"
refusal.board_tabs: as tabulações podem ser casas em branco de um tabuleiro que perdeu uma linha, ou só espaçamento em um de {{.Value}}; escreva 0 em cada casa vazia
refusal.board_gap: a linha vazia pode ser uma linha de casas em branco, ou não ser nada; escreva 0 em cada casa vazia
refusal.board_margins: as linhas ou colunas em branco podem ser parte do tabuleiro, ou só margem; escreva 0 em cada casa vazia
refusal.exponent: "{{.Value}} representa uma peça grande demais para um tabuleiro desse tamanho"
refusal.board_ragged: um tabuleiro de {{.Rows}} linhas precisa de {{.Rows}} casas em cada uma; a linha {{.Row}} tem {{.Cells}}
refusal.board_total: as peças somam 2^43 ou mais, o que nenhuma partida alcança
refusal.board_size: o tabuleiro é {{.Rows}}×{{.Rows}}, mas o tamanho é {{.Size}}
refusal.board_empty: o tabuleiro está vazio, e uma partida precisa de pelo menos uma peça
refusal.tile: "{{.Value}}, na linha {{.Row}}, não é uma peça: use 0 ou uma potência de dois de 2 a 4398046511104"
refusal.notation: o tabuleiro {{.Value}} não está escrito como em um registro, com vírgulas entre as peças e barras entre as linhas
refusal.start_score: nenhuma partida pode ter a pontuação {{.Value}}
refusal.rules_size: o tamanho do tabuleiro é {{.Value}}, e não de 4 a 6
refusal.rules_goal: a meta é {{.Value}}, e não uma potência de dois de 8 a 137438953472
refusal.rules_chance: a chance de vir 4 não está entre 0 e 1
refusal.shape: um tabuleiro de Match-3 tem de 6 a 9 linhas de mesmo tamanho, separadas por /, com 6 a 9 casas
refusal.cell: "{{.Value}}, na linha {{.Row}}, não é uma casa: use R, G, B, Y, P ou O, com h, v, b ou c opcional, ou *, #, ##, M, F, U ou -, e depois até três ~; ou _ para um buraco"
refusal.standing_match: o tabuleiro já começa com uma combinação
refusal.no_move: o tabuleiro não tem espaço para uma combinação
refusal.gap: qualquer cor na linha {{.Row}}, coluna {{.Column}} forma uma combinação
refusal.goals: "uma fase precisa de 1 a 4 metas: pontos, coleta de cores que ela tenha, gelatina, musgo, frutas, ou pedras e gaiolas até o total que ela tem"
refusal.rule: a regra é {{.Value}}, e não lines ou groups
refusal.colours: uma fase tem de 4 a 6 cores, e não {{.Value}}
refusal.level: uma fase precisa de um nome e de 1 a 999 jogadas
refusal.too_many: uma partida tem no máximo 5.000.000 de jogadas
refusal.cut: o conteúdo está cortado
refusal.syntax: não é um arquivo do Tilewise, pois deixa de ser JSON no byte {{.Byte}}
refusal.not_record: não é um registro do Tilewise
refusal.field: o campo {{.Value}} tem um valor do tipo errado
refusal.time: "{{.Value}} não é uma data e hora como 2026-12-25T18:30:00Z"
refusal.value: a semente ou um dos tempos não está escrito como deve, entre aspas
refusal.letter: a jogada {{.Move}} é {{.Value}}, e não U, D, L ou R
refusal.illegal: a jogada {{.Move}} é impossível
refusal.no_slide: a jogada {{.Move}} é impossível, pois não move nenhuma peça
refusal.taken: a jogada {{.Move}} é impossível, pois a peça nova cai em uma casa ocupada
refusal.off_board: a jogada {{.Move}} é impossível, pois a peça nova cai fora do tabuleiro
refusal.new_tile: a jogada {{.Move}} é impossível, pois a peça nova não é 2 nem 4
refusal.no_tile: a jogada {{.Move}} não tem peça nova
refusal.given: a jogada {{.Move}} não está escrita como uma direção e uma peça nova
refusal.given_start: só uma partida de 2048 sem semente de sorteio pode ter peças predefinidas
refusal.start_tiles: as peças iniciais não são 2 e 4, cada uma em sua casa
refusal.cut_move: o conteúdo está cortado na jogada {{.Move}}
refusal.verse_digit: a jogada {{.Move}} tem {{.Value}}, que não existe em replays do 2048verse
refusal.verse_end: não está claro onde o replay termina, pois o que vem depois pode ser uma jogada; apague esse trecho ou ponha o replay entre crases
refusal.verse_older_size: o replay começa com {{.Value}}, mas o formato antigo do 2048verse só aceita 4×4
refusal.verse_game: não é uma partida de 2048
refusal.verse_start: a partida começou de uma posição montada
refusal.verse_one_tile: a partida começou com uma peça, e não duas
refusal.andstatus_type: é um arquivo do andstatus/game2048 do tipo {{.Value}}, e só é possível ler “GameRecord:2”
refusal.andstatus_head: a primeira parte não segue o formato do andstatus/game2048
refusal.final_board: as jogadas não levam ao tabuleiro final, então a partida pode estar cortada
refusal.loaded: uma nova posição é montada após a jogada {{.Move}}, então a partida começa nesse ponto
refusal.line_start: uma variante começa na jogada {{.Move}} de {{.Total}}
refusal.kept_list: as variantes salvas não formam uma lista
refusal.history: o registro tem mais de {{.Most}} sessões
refusal.kept_end: a variante salva {{.Line}} não termina como informado
refusal.no_rules: as regras não foram informadas
refusal.seed: a semente não gera o tabuleiro inicial
refusal.id: não há um ID válido
refusal.origin: "{{.Value}} não é uma origem"
refusal.cursor: o cursor está na jogada {{.Move}} de {{.Total}}
refusal.count: há uma contagem menor que 0
refusal.outcome: as jogadas não levam ao tabuleiro e à pontuação informados
refusal.peak: as jogadas não levam à pontuação máxima informada
refusal.index: há menção a uma partida que não pode existir
refusal.null: o campo {{.Value}} é null e é lido como se não existisse
refusal.null_chance: o campo “four_chance” é null e é lido como {{.Value}}
refusal.large: o tamanho passa de {{.Most}} MB
refusal.missing: o arquivo ou a pasta não existe
refusal.forbidden: o acesso não é permitido
refusal.read_only: o disco é somente leitura
refusal.full: o disco está cheio
refusal.busy: outro programa está usando o arquivo
refusal.folder: é uma pasta, e não um arquivo
refusal.changed: outro programa alterou o arquivo nesse meio-tempo
refusal.system: o sistema recusou a leitura ou a gravação ({{.Value}})
refusal.progress: não é um arquivo de progresso completo
refusal.review: não é uma análise completa
refusal.not_backup: o arquivo zip não tem um backup do Tilewise, ou tem muito pouco dele
refusal.backup_files: há mais de {{.Most}} arquivos
refusal.backup_unpacked: o conteúdo descompactado passa de {{.Most}} MB, ou há um arquivo com mais de {{.Each}} MB
refusal.backup_name: o nome {{.Value}} aponta para fora da pasta
refusal.backup_damaged: o arquivo está danificado
refusal.backup_missing: falta essa parte do arquivo zip
refusal.backup_theme: esse tema tem um erro
refusal.no_exit: a fase tem frutas, mas nenhuma cesta com uma casa acima
refusal.edition: frutas, cestas, gaiolas, musgo, casas vazias e meta de pedras exigem a segunda versão das regras

replay.title: Replay
replay.back: Voltar
replay.forward: Avançar
replay.play: Assistir
replay.pause: Pausar
replay.position: Jogada {{.Count}} de {{.Total}}
replay.score: {one: "{{.Score}} ponto", other: "{{.Score}} pontos"}
replay.chart: Gráfico da partida, na jogada {{.Count}} de {{.Total}}
replay.retry: Jogar daqui
replay.delete: Excluir
replay.delete_title: Excluir esta partida?
replay.delete_detail: A partida e seus pontos vão sumir para sempre.
replay.keep: Manter
replay.own_long: Eu joguei esta partida
replay.claim: Marcar como sua
replay.own: Sua
review.start: Analisar
review.cancel: Cancelar
review.progress: Analisando {{.Count}}%
review.accuracy: {one: "Precisão {{.Count}}% · {{.Score}} ponto", other: "Precisão {{.Count}}% · {{.Score}} pontos"}
review.previous: Anterior
review.next: Próxima
review.previous_long: Jogada-chave anterior
review.next_long: Próxima jogada-chave
review.verdict: Jogada {{.Count}} · {{.Grade}}
replay.scores: Pontos
review.summary: "No total: imprecisões (?!) {{.Inaccuracies}}, erros (?) {{.Mistakes}}, erros graves (??) {{.Blunders}}"
review.key: Chave
review.list: Jogadas-chave e falhas
review.show_notes: Notas do treinador
review.none: Nada por aqui.
review.whole: Partida toda
review.whole_short: Tudo
review.stretch: Até {{.Tile}}
review.zoom_in: Ampliar
review.zoom_out: Reduzir
practice.start: Praticar
practice.stop: Pronto
practice.title: Desafios
practice.ask: Ache a melhor jogada
practice.how: Só uma jogada é boa. Deslize ou aperte uma seta.
practice.right: "{{.Name}}: isso mesmo!"
practice.wrong: Não é essa
practice.again: Tentar de novo
practice.best: "Resposta: {{.Name}}"
practice.answer: Ver a resposta
practice.finish: Concluir
practice.result: Você acertou {{.Count}} de {{.Total}} de primeira.
practice.next: Próximo
practice.start_these: Praticar ({{.Count}})
practice.position: Posição {{.Count}} de {{.Total}}
practice.once_more: De novo, espelhada
practice.sound: É quase tão boa quanto a melhor jogada.
practice.compare: Comparar jogadas
practice.play_best: Jogar a melhor
practice.result_returning: Você acertou {{.Count}} de {{.Total}} de primeira. O que você errou volta amanhã.
practice.done: Rodada concluída
practice.look: Rever
practice.more: Mais desafios
practice.next_lesson: Próxima lição
practice.begin: Sua vez
practice.make: Jogue até fazer um {{.Tile}}
practice.make_in_corner: Faça um {{.Tile}} sem perder o canto
practice.reach_corner: Leve a maior peça para um canto
practice.play_out: Agora é com você. As peças vêm ao acaso, e o treinador avisa antes de um erro.
practice.moves_left: "Jogadas restantes: {{.Count}}"
practice.met: Conseguiu!
practice.stuck: O tabuleiro travou
practice.out_of_moves: Sem jogadas
practice.other_tiles: As peças mudam a cada tentativa.
practice.goes_on: Uma continuação possível
practice.how_game: Posição de uma partida real. Deslize ou aperte uma seta.
practice.follow: Siga a seta
practice.follow_how: Deslize ou use as teclas
practice.follow_now: "Por enquanto: {{.Best}}"
practice.followed: A ideia é essa
practice.followed_next: Agora é você quem acha as jogadas.
practice.move: Jogada {{.Count}} de {{.Total}}
practice.skip: Pular
practice.once_again: Mais uma vez
practice.finished: Lição concluída
practice.unfinished: Ainda falta um pouco
practice.solved: "Etapas concluídas: {{.Count}} de {{.Total}}. Elas ficam salvas."
practice.rest: Tentar o resto
practice.rating: Seu nível é {{.Value}}
practice.rating_moved: Seu nível é {{.Value}} ({{.Count}})
practice.score: "Acertos: {{.Count}} de {{.Total}}"
practice.today: Desafios de hoje
practice.of_date: Desafios de {{.Value}}
practice.tomorrow: Amanhã tem mais cinco.
practice.other_day: Só os de hoje contam para a sequência.
practice.for_fun: Já respondido · não conta
practice.dots: "Acertos: {{.Count}}, erros: {{.Value}}, restantes: {{.Total}}"
practice.use_it: Agora use isso em uma partida inteira.
practice.up_next: "A seguir: “{{.Name}}”."
practice.solved_before: Desta vez, {{.Count}} de {{.Total}}. A lição continua concluída.
practice.early: Estes são os de amanhã e valem para amanhã.
practice.needs_corner: A maior peça também precisa estar em um canto. As peças mudam a cada tentativa.
practice.bring_back: Sua maior peça saiu do canto. Traga-a de volta assim que puder.
practice.forced: Agora nenhuma jogada segura o canto. Deslize ao longo da borda e volte em seguida.
help.statistics: Estatísticas, no histórico
help.clipboard: Copiar a posição; colar
help.replay_title: No replay
help.replay: Toda partida fica no histórico. Abra uma para assistir de novo. No 2048, o treinador mostra onde o jogo virou, e você pode praticar o que errou.
help.step: Passo; salto
help.mistakes: Ir a uma jogada-chave
help.review: Praticar ou cancelar a análise
help.faults: Listar as falhas de um tipo
help.zoom: Próximo trecho; ampliar; reduzir
help.goal_of_chances: Escolher a meta
help.move_list: Lista de jogadas; subir e descer nela
help.pace: Quando o treino é avaliado
help.give_up: Girar o treino, desistir ou tentar de novo
key.sideways: Esquerda, Direita
key.upright: Cima, Baixo

chance.of_tile: Chance de {{.Tile}}
chance.of_living: {one: "Chance de mais {{.Count}} jogada", other: "Chance de mais {{.Count}} jogadas"}
chance.of_merge: Chance de juntar o {{.Tile}}
chance.of_living_short: {one: "Durar {{.Count}} jogada", other: "Durar {{.Count}} jogadas"}
chance.at_least: no mínimo {{.Chance}}
chance.then: "{{.Chance}}, depois {{.Next}}"
chance.played: "{{.Chance}} · jogou"
chance.of_a_good_player: Chance de {{.Tile}} para quem joga bem
chance.own: Sua chance de {{.Tile}}
chance.theirs: Chance de {{.Tile}} para quem jogou
chance.of_arrows: "Setas: chance de {{.Tile}} para quem joga bem. Toque para testar."
verdict.forced: “{{.Played}}” era a única jogada.
verdict.best: “{{.Played}}” era a melhor jogada.
verdict.tie: Não havia jogada melhor que “{{.Played}}”.
verdict.good: “{{.Played}}” foi uma boa jogada, mas “{{.Best}}” era um pouco melhor.
verdict.worse: “{{.Best}}” dá mais chance que “{{.Played}}”.
verdict.line: "“{{.Best}}” é melhor, mas não há um motivo simples. Após “{{.Played}}”, o jogo deve seguir assim: {{.Line}}."
verdict.next_goal: As duas jogadas fazem {{.Tile}}, então o que decide é a chance de {{.Next}}. {{.Value}}
verdict.comma: ", "
verdict.luck: A peça nova caiu mal. A chance de quem joga bem foi de {{.Chance}} para {{.Left}}.
verdict.save: “{{.Played}}” salvou a partida. Com a segunda melhor jogada, a chance cai {{.Points}} pontos percentuais.
verdict.luck_forced: A peça nova caiu mal, e só restou “{{.Name}}”. A chance de quem joga bem foi de {{.Chance}} para {{.Left}}.
verdict.own_cause: "{{.Slip}} Quem joga bem logo contornaria isso, mas esta partida não se recuperou."
slip.death: “{{.Played}}” é derrota, venha a peça que vier.
slip.risk_surely: “{{.Played}}” é derrota quase certa.
slip.risk: “{{.Played}}” pode ser o fim.
slip.danger: “{{.Played}}” pode travar tudo em breve.
slip.crowd: “{{.Played}}” deixa poucas fusões.
slip.corner: “{{.Played}}” tira o {{.Tile}} do canto.
slip.return: “{{.Played}}” deixa o {{.Tile}} fora do canto.
slip.forced: Após “{{.Played}}”, o {{.Tile}} pode perder o canto.
slip.lift: “{{.Played}}” tira peças grandes da borda.
slip.unlock: “{{.Played}}” solta a linha cheia do {{.Tile}}.
slip.jam: “{{.Played}}” deixa a linha do {{.Tile}} emperrada.
slip.trap: “{{.Played}}” prende o {{.Tile}} entre peças maiores.
slip.free: “{{.Played}}” deixa o {{.Tile}} preso entre peças maiores.
slip.chain: “{{.Played}}” deixa o {{.Tile}} fora da corrente.
slip.middle: “{{.Played}}” deixa o {{.Tile}} no meio.
slip.merge: “{{.Played}}” não junta o par de {{.Tile}}.
slip.apart: “{{.Played}}” adia a fusão do par de {{.Tile}}.
slip.worse: “{{.Played}}” complica muito o jogo.
reason.risk_surely: “{{.Played}}” é derrota quase certa. “{{.Best}}” tem menos risco.
reason.risk: “{{.Played}}” pode ser o fim. Isso acontece em {{.Odds}} das vezes, e “{{.Best}}” tem menos risco.
reason.danger: {one: "“{{.Played}}” deixa você sem espaço. O risco de o jogo acabar em {{.Count}} jogada é de {{.Odds}}, contra {{.BetterOdds}} após “{{.Best}}”.", other: "“{{.Played}}” deixa você sem espaço. O risco de o jogo acabar em até {{.Count}} jogadas é de {{.Odds}}, contra {{.BetterOdds}} após “{{.Best}}”."}
reason.corner: “{{.Played}}” tira o {{.Tile}} do canto. Com “{{.Best}}”, ele fica em um canto.
reason.return: {one: "A chance de levar o {{.Tile}} a um canto em {{.Count}} jogada é de {{.BetterOdds}} após “{{.Best}}”, contra {{.Odds}} após “{{.Played}}”.", other: "A chance de levar o {{.Tile}} a um canto em até {{.Count}} jogadas é de {{.BetterOdds}} após “{{.Best}}”, contra {{.Odds}} após “{{.Played}}”."}
reason.return_surely: {one: "Após “{{.Best}}”, o {{.Tile}} pode chegar a um canto em {{.Count}} jogada. Após “{{.Played}}”, não.", other: "Após “{{.Best}}”, o {{.Tile}} pode chegar a um canto em até {{.Count}} jogadas. Após “{{.Played}}”, não."}
reason.forced: Após “{{.Played}}”, o {{.Tile}} pode perder o canto. A peça nova força isso em {{.Odds}} das vezes.
reason.unlock: “{{.Played}}” solta a linha cheia do {{.Tile}}. Com “{{.Best}}”, ela fica firme e não sai do lugar.
reason.jam: “{{.Played}}” deixa a linha do {{.Tile}} emperrada. As peças estão fora de ordem, e “{{.Best}}” abre caminho.
reason.trap: “{{.Played}}” prende o {{.Tile}} entre peças maiores. “{{.Best}}” evita isso.
reason.free: “{{.Played}}” deixa o {{.Tile}} preso entre peças maiores. “{{.Best}}” abre espaço para ele.
reason.chain: “{{.Played}}” deixa o {{.Tile}} fora da corrente. “{{.Best}}” mantém o elo.
reason.merge: “{{.Played}}” não junta o par de {{.Tile}}. O tabuleiro está apertado, e “{{.Best}}” libera esse espaço.
reason.apart: {one: "“{{.Played}}” adia a fusão do par de {{.Tile}}. A chance de juntá-lo em {{.Count}} jogada é de {{.BetterOdds}} após “{{.Best}}”, contra {{.Odds}} após “{{.Played}}”.", other: "“{{.Played}}” adia a fusão do par de {{.Tile}}. A chance de juntá-lo em até {{.Count}} jogadas é de {{.BetterOdds}} após “{{.Best}}”, contra {{.Odds}} após “{{.Played}}”."}
reason.apart_surely: {one: "Após “{{.Best}}”, dá para juntar o par de {{.Tile}} em {{.Count}} jogada. Após “{{.Played}}”, não.", other: "Após “{{.Best}}”, dá para juntar o par de {{.Tile}} em até {{.Count}} jogadas. Após “{{.Played}}”, não."}
reason.return_now: “{{.Best}}” põe o {{.Tile}} em um canto. Com “{{.Played}}”, ele fica de fora.
moment.luck: Azar
moment.save: Boa defesa
moment.death: Perde o jogo
moment.risk: Aposta em uma peça
moment.danger: Fica sem espaço
moment.corner: Sai do canto
moment.return: Não volta ao canto
moment.forced: Arrisca jogada forçada
moment.unlock: Solta a linha cheia
moment.jam: Deixa a linha emperrada
moment.trap: Prende o {{.Tile}}
moment.free: Deixa o {{.Tile}} preso
moment.chain: Quebra a corrente
moment.merge: Ignora uma fusão
moment.apart: Adia juntar o par de {{.Tile}}
story.play: A partida começou a desandar na jogada {{.Count}}.
story.luck: O azar virou o jogo na jogada {{.Count}}.
story.faded: "A culpa não foi de uma jogada só: o tabuleiro lotou aos poucos."
story.open: A partida não se recuperou da jogada {{.Count}}.
story.undecided: Até agora, nenhuma jogada decidiu a partida.
story.clean: Nenhum erro até agora.
story.gamble: "{{.Value}} A gota d’água foi um risco desnecessário na jogada {{.Count}}."
story.hasty_blunder: "{{.Value}} Os erros graves vieram na pressa: em {{.Count}} s, contra {{.Other}} s nas outras jogadas."
story.hasty_mistake: "{{.Value}} Os erros vieram na pressa: em {{.Count}} s, contra {{.Other}} s nas outras jogadas."
figure.played: Jogou · {{.Chance}}
figure.later: {one: "{{.Count}} jogada depois", other: "{{.Count}} jogadas depois"}
figure.better: Melhor · {{.Chance}}
figure.new_tile: A peça nova
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: Fez {{.Tile}}
review.turned: Jogada {{.Count}} · {{.Grade}} · Decisiva
review.turned_quietly: Jogada {{.Count}} · Decisiva
replay.start: Início
replay.end: {one: "Fim · {{.Score}} ponto", other: "Fim · {{.Score}} pontos"}
replay.so_far: {one: "Até aqui · {{.Score}} ponto", other: "Até aqui · {{.Score}} pontos"}
replay.reading: Jogada {{.Count}} · {{.Value}}
replay.resume: Continuar
replay.deal: Jogar este sorteio
replay.you: Você
replay.friend: Amigo
replay.rival: {one: "Com o mesmo sorteio, {{.Name}} fez {{.Score}} ponto, contra {{.Total}} desta partida.", other: "Com o mesmo sorteio, {{.Name}} fez {{.Score}} pontos, contra {{.Total}} desta partida."}
replay.line: "Linha fina: {{.Value}}"
explore.title: Explorar
explore.try: Testar
explore.follow: Pôr peças
explore.edit: Editar
explore.best: Melhor jogada
explore.begin: Começar partida daqui
explore.clear: Limpar
explore.try_title: Teste à vontade
explore.try_how: Deslize ou aperte uma seta. Sua partida não muda.
explore.follow_title: Siga um jogo de outro app
explore.follow_how: Repita a jogada aqui e ponha a peça que apareceu lá.
explore.place: Onde caiu a peça nova?
explore.place_how: Toque na casa, e de novo se for um 4. Ou use as setas e aperte 2 ou 4.
explore.stuck: Sem jogadas aqui
explore.stuck_how: Edite o tabuleiro para seguir.
explore.edit_how: Toque em uma casa e escolha a peça, ou digite o número. Arraste uma peça para mover, ou para fora para remover.
explore.next_move: Próxima jogada
explore.goal: Meta
explore.by_best_play: com jogo perfeito
explore.by_good_player: para quem joga bem
explore.moves: Jogadas
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: Em vez de “{{.Name}}”
explore.other_tile: Com outra peça nova
explore.opened: A posição que você abriu
explore.entered: O tabuleiro que você montou
explore.back_to_entry: Voltar ao tabuleiro que você montou
explore.best_is: "A melhor jogada é “{{.Name}}”: {{.Chance}}"
explore.veiled: Posição da sua partida atual
explore.veiled_how: Ver as chances conta como uma dica. Testar jogadas e outros tabuleiros, não.
explore.unveil: Ver as chances
positions.title: Posições
positions.name: Nome
positions.keep: Salvar tabuleiro
positions.how: Dê um nome ao tabuleiro para salvá-lo com seu progresso.
positions.kept: "Salvo: “{{.Name}}”"
positions.dropped: Excluída
drill.title: Treinos
drill.eight: Oito casas livres
drill.eight_hint: Finais curtos para quem joga bem. Oito peças grandes ficam paradas, e você joga nas outras casas. A avaliação é exata.
drill.ten: Dez casas livres
drill.ten_hint: Mais longos, com seis peças grandes, avaliados pelo treinador.
drill.own: Suas posições
drill.own_hint: Para treinar um final seu, abra a posição em Explorar.
drill.snake: Cobra até {{.Tile}}
drill.block: Bloco até {{.Tile}}
drill.position: Sua posição até {{.Tile}}
drill.merge: Junte o {{.Tile}}
drill.start: Treinar
drill.hopeless: Nenhuma tabela dá chance a esta posição, então ela não serve de treino.
drill.untried: Sem tentativas
drill.unfinished: Continue sua tentativa
drill.brief: "Manteve {{.Share}} · venceu {{.Count}} de {{.Total}} · jogo perfeito: {{.Best}} ou mais"
drill.free_cells: {one: "Final em {{.Count}} casa", other: "Final em {{.Count}} casas"}
drill.each_move: Avaliar cada jogada
drill.at_the_end: Só no fim
drill.aim_merge: Junte o {{.Tile}} sem mover as peças maiores
drill.aim: Jogue até o {{.Tile}}
drill.turn: Girar tabuleiro
drill.wrecked: Quase não há mais chance. As próximas jogadas não contam.
drill.how: Não dá para desfazer. Se você sair, a tentativa fica salva.
drill.how_often: Daqui, o jogo perfeito vence no mínimo {{.Best}} das vezes. Não dá para desfazer. Se você sair, a tentativa fica salva.
drill.strip: Aproveitamento
drill.share: Manteve {{.Share}}
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: "Melhor: {{.Name}}"
drill.cells: {one: "{{.Count}} casa", other: "{{.Count}} casas"}
drill.give_up: Desistir
drill.given_up: Desistiu
drill.broken: Uma peça grande se moveu
drill.weighing: O treinador está avaliando as últimas jogadas.
drill.kept: Suas jogadas mantiveram {{.Share}} da chance.
drill.kept_so_far: Até aqui, você tinha mantido {{.Share}} da chance. Conta como derrota, sem nada mantido.
drill.lucky: Suas jogadas mantiveram {{.Share}} da chance, e as peças ajudaram.
drill.unlucky: Suas jogadas mantiveram {{.Share}} da chance, então foi azar.
drill.rate: Aqui você venceu {{.Count}} de {{.Total}}, ou {{.Value}}. O jogo perfeito vence no mínimo {{.Best}} das vezes.
positions.unnamed: Posição com {{.Tile}}
menu.explore_hint: Teste jogadas e posições
menu.autoplay_hint: Veja o Auto jogar esta partida
menu.calendar_hint: A 1ª tentativa, dia a dia
menu.share_or_open: Compartilhar ou abrir
menu.share_or_open_hint: Imagens, códigos e replays
menu.backup_hint: Leve tudo para outro aparelho
backup.title: Backup
backup.detail: Um só arquivo com suas partidas, recordes, estrelas, progresso e ajustes. Guarde em lugar seguro ou abra em outro celular, computador ou navegador.
backup.save: Salvar backup
backup.save_hint: Tudo em um arquivo zip
backup.open: Abrir backup
backup.open_hint: Só soma ao que já está aqui
menu.mute_hint: Aperte para desligar
menu.unmute_hint: Aperte para ligar
key.digits: O número
help.coach_title: Treinador
help.habits: Depois da partida, o treinador aprende como você joga, testa oito hábitos em uma cópia sua e indica o que rende mais. O gráfico da sua chance também vem dessa cópia.
help.chance: "O número de cada jogada diz com que frequência alguém que joga bem, mas ainda erra, chega dali à sua próxima meta: 2048, depois 4096, e assim por diante. No 5×5 e no 6×6, a meta é durar mais 200 jogadas. “No mínimo” indica um final calculado para o jogo perfeito."
help.grades: "A jogada é avaliada pela chance que desperdiça: 5 pontos percentuais são uma imprecisão (?!), 10, um erro (?), e 30, um erro grave (??). Arriscar o fim do jogo sem necessidade sempre pesa contra, assim como perder boa parte de uma chance pequena."
help.accuracy: A precisão mostra se você escolheu bem na hora que importava. Com 100%, você não desperdiçou nada. Quem chega ao 256 tem cerca de 55%; ao 1024, cerca de 80%; e ao 4096, mais de 90%.
help.explore: Em Explorar, você testa jogadas ou monta qualquer tabuleiro, com as chances à vista. Só conta como dica ver as da partida atual.
help.explore_title: Em Explorar
help.editor_title: No editor de fases
help.editor: Em “Mapa” e depois “Suas”, você pode criar uma fase de Match-3 e compartilhá-la. Cada mudança é salva na hora.
help.paint: Escolher uma casa; pintar; esvaziar
help.brush: Outro pincel
help.ends: Início; fim
help.notes: Rolar as notas
help.own: Marcar partida importada como sua
help.try: Mover ou escolher uma casa
help.best: Fazer a melhor jogada
help.steps: Voltar; avançar; início; fim
help.modes: Testar, pôr peças ou editar
help.set_tile: Pôr, dobrar, dividir ou tirar uma peça
help.sort: Ordenar o histórico
help.filter: Filtrar o histórico
help.remedy: A lição para este erro
help.learn_title: Na Escola
help.learn: A Escola mostra sua trilha de hábitos e o próximo passo. Há uma lição para cada hábito, cinco desafios por dia, desafios do seu nível e outros tirados dos erros das suas partidas.
help.answer: Responder
help.other_button: Apertar o outro botão
help.mute: Desligar ou ligar o som
help.fruit: A fruta cai e pode ser trocada, mas nunca combina. Leve-a até uma cesta.
help.cage: Doce na gaiola não se move. Para soltá-lo, combine-o onde está ou use uma explosão.
help.moss: O musgo quebra como pedra, e se espalha a cada jogada que não quebra nenhum.
help.pairs: Duplas
help.obstacles: Obstáculos
help.two_stripes: Dois listrados limpam uma linha e uma coluna.
help.stripe_and_bomb: Um listrado e uma bomba limpam três linhas e três colunas.
help.two_bombs: Duas bombas limpam uma área de 5×5.
help.rainbow_and_stripe: Com um listrado, o arco-íris transforma todos os doces dessa cor em listrados e os dispara.
help.rainbow_and_bomb: Com uma bomba, eles viram bombas.
help.two_rainbows: Dois arco-íris limpam o tabuleiro inteiro.
help.play_hint: Seguir a dica, no Match-3
help.slot: Escolher a fase, no histórico
help.full_screen: Tela cheia

learn.title: Escola
learn.lessons: Lições
learn.lesson: "Lição: {{.Name}}"
learn.start: Iniciar
learn.due: {one: "{{.Count}} desafio para rever", other: "{{.Count}} desafios para rever"}
learn.looking: Procurando desafios
learn.from_games: Seus erros, para tentar de novo
learn.solved: "{{.Count}} de {{.Total}}"
learn.next: Próximo passo · {{.Count}} de {{.Total}}
learn.finished: Concluída · {{.Count}} de {{.Total}}
learn.five: Cinco desafios
learn.today: Hoje
learn.solve: Resolver
learn.go_on: Seguir
learn.result: Resultado
learn.begun: iniciado
learn.played: jogado
learn.rating: NÍVEL EM DESAFIOS
learn.usual_tile: SUA PEÇA TÍPICA
learn.was: era {{.Tile}}
learn.way: Rumo ao {{.Tile}}
learn.rise: Era {{.Count}} em 10, agora {{.Total}} em 10
learn.kept: Você o segue {{.Count}} em 10 vezes
learn.learned: Aprendido
learn.later: Depois
learn.next_lesson: Próximo passo · uma lição curta
learn.alone: Jogue uma partida sem ajuda
learn.alone_hint: Mostre o que você aprendeu
learn.coached_hint: Use o hábito em uma partida
learn.rated_hint: Na medida do seu nível
learn.advanced: Com peças grandes
learn.first_lesson: Primeira lição, antes dos hábitos
learn.daily: "{{.Name}} do dia"
learn.own: {one: "{{.Count}} desafio das suas partidas", other: "{{.Count}} desafios das suas partidas"}
cost.risk: Arriscar o fim do jogo
cost.danger: Ficar sem espaço
cost.corner: Sair do canto
cost.return: Não voltar ao canto
cost.forced: Arriscar jogada forçada
cost.unlock: Soltar a linha cheia
cost.jam: Deixar a linha emperrada
cost.trap: Prender uma peça
cost.free: Deixar uma peça presa
cost.chain: Quebrar a corrente
cost.merge: Ignorar uma fusão
cost.apart: Adiar uma fusão

habit.room.title: Sobreviva ao aperto
habit.room.rule: Com o tabuleiro quase cheio, escolha a jogada que garante fusões, caia onde cair a peça nova.
habit.hold.title: Segure o canto
habit.hold.rule: Mantenha a maior peça no canto, com as vizinhas grandes, e traga-a de volta se ela escapar.
habit.spare.title: Guarde uma jogada
habit.spare.rule: Deixe a maior peça em um canto e tenha sempre uma próxima jogada que a mantenha lá.
habit.three.title: Use três direções
habit.three.rule: Só afaste as peças grandes da borda quando não houver outra jogada.
habit.chain.title: Monte a corrente
habit.chain.rule: Ponha a maior peça em um canto e jogue para manter as outras grandes em fila a partir dela.
habit.merge.title: Prepare as fusões
habit.merge.rule: Ache o maior par de peças iguais que dá para juntar e escolha o caminho mais rápido até a fusão.
habit.edge.title: Deixe o meio livre
habit.edge.rule: Deixe as peças de 32 ou mais nas bordas, fora do meio.
habit.trap.title: Não prenda as peças
habit.trap.rule: Jogue para prender o mínimo de peças pequenas entre as maiores.
habit.next: "Próximo hábito: {{.Name}}"
habit.open: Seu próximo hábito
habit.caption: SEU PRÓXIMO HÁBITO
habit.thinking: O treinador está estudando seu jogo
habit.none: Nenhum hábito novo ajudaria
habit.none_detail: Você ganha mais cuidando de cada jogada. Veja onde esta partida virou e pratique o que errou.
habit.made: Você fez {{.Tile}}
habit.usual: {one: "{{.Score}} ponto · seu normal é {{.Value}}", other: "{{.Score}} pontos · seu normal é {{.Value}}"}
habit.move: Jogada {{.Count}}
habit.other_game: Em outra partida
habit.chart: Sua chance de fazer a próxima peça
habit.yours: "Você: {{.Name}}"
habit.better: "Melhor: {{.Name}}"
habit.kept: Você segue este hábito
habit.kept_coached: Com ajuda, você seguiu
habit.in_ten: "{{.Count}} em 10 vezes"
habit.expect: {one: "Por conta própria, espere cerca de {{.Score}} ponto por partida com o hábito, e {{.Value}} sem ele.", other: "Por conta própria, espere cerca de {{.Score}} pontos por partida com o hábito, e {{.Value}} sem ele."}
habit.points: {one: "{{.Score}} ponto", other: "{{.Score}} pontos"}
habit.alone: Só uma partida sem ajuda mostra que você aprendeu.
habit.improved: "Melhorando: {{.Name}}"
habit.learned: "Aprendido: {{.Name}}"
habit.rise: Era {{.Count}} em 10, e agora é {{.Total}} em 10.
habit.rise_last: Na última partida, subiu de {{.Count}} para {{.Total}} em 10.
habit.moves: Ver jogadas
habit.play: Jogar com treinador
habit.history: Evolução dos hábitos
habit.history_how: Quanto você seguiu cada um, nas partidas sem ajuda.
coach.button: Treinador
coach.watching: De olho nos erros
coach.run: "Sequência: {{.Count}}"
coach.wait: calma
coach.again: Tente outra ou repita “{{.Played}}” para jogar.
coach.pause: Pare um instante antes de escolher.
coach.begun: O anel marca seu canto. O treinador avisa antes de uma jogada ruim.

calendar.title: Resultados diários
calendar.play: Começar o jogo de hoje
calendar.resume: Continuar o jogo de hoje
calendar.play_again: Repetir o de hoje, sem valer
calendar.month: "{{.Name}} de {{.Value}}"
calendar.months: Janeiro Fevereiro Março Abril Maio Junho Julho Agosto Setembro Outubro Novembro Dezembro
calendar.weekdays: Seg Ter Qua Qui Sex Sáb Dom
calendar.earlier: Mês anterior
calendar.later: Próximo mês
calendar.result: {one: "fez {{.Tile}} com {{.Score}} ponto", other: "fez {{.Tile}} com {{.Score}} pontos"}
calendar.legend: Vale a primeira tentativa de cada dia. O * indica ajuda de “Dica”, “Desfazer”, do treinador ou do Auto. Três pontinhos indicam partida inacabada.

praise.good: Delícia!
praise.better: Arrasou!
praise.best: Espetacular!

chapter.shop: A doceria
chapter.shop_1: Doces na vitrine
chapter.shop_2: Pés de pirulito
chapter.shop_3: Bandeirinhas
chapter.shop_4: Balões
chapter.quarry: A pedreira
chapter.quarry_1: Cristais
chapter.quarry_2: Um vagonete
chapter.quarry_3: Um guindaste
chapter.quarry_4: Uma cachoeira
chapter.castle: O castelo
chapter.castle_1: Bandeiras
chapter.castle_2: Roseiras
chapter.castle_3: Cisnes
chapter.castle_4: Um dragão
chapter.orchard: O pomar
chapter.orchard_1: Flores
chapter.orchard_2: Maçãs
chapter.orchard_3: Colmeias
chapter.orchard_4: Lanternas
chapter.aviary: O viveiro
chapter.aviary_1: Passarinhos
chapter.aviary_2: Um chafariz
chapter.aviary_3: Flamingos
chapter.aviary_4: Um pavão
chapter.forest: A velha floresta
chapter.forest_1: Cogumelos
chapter.forest_2: Jacintos
chapter.forest_3: Uma coruja
chapter.forest_4: Um cervo
chapter.next: "A seguir: {{.Name}}"
chapter.new: "Novidade: {{.Name}}"
chapter.missing: {one: "Falta {{.Count}} estrela", other: "Faltam {{.Count}} estrelas"}
chapter.alive: Este lugar está cheio de vida
chapter.look: Dar uma olhada
chapter.earlier: Lugar anterior
chapter.later: Próximo lugar
shelf.build: Criar fase
shelf.build_hint: Pinte e deixe o robô testar
shelf.paste: Colar fase
shelf.paste_hint: Texto ou link de amigos
shelf.open: Abrir arquivo
shelf.open_hint: Uma fase de amigos
shelf.unfinished: Inacabada
editor.unnamed: Minha fase
editor.edit: Editar
editor.try: Testar
editor.goals: Metas
editor.goals_title: Metas e mais
editor.board: Tabuleiro
editor.share: Compartilhar fase
editor.link: Copiar link
editor.link_hint: Abre a fase no navegador
editor.text: Copiar texto
editor.text_hint: Para colar no Tilewise
editor.file: Salvar arquivo
editor.file_hint: Para abrir no Tilewise ou editar à mão
editor.delete_title: Excluir esta fase?
editor.delete_detail: Ela vai sumir para sempre. As partidas ficam no histórico.
editor.brush: "Pincel: {{.Name}}"
editor.how: Pinte de novo para apagar. Casas vazias recebem qualquer doce.
editor.no_proposal: Quando o robô vencer
editor.kept_beside: Esta fase foi alterada em outro lugar nesse meio-tempo. Essa versão ficou salva como “{{.Name}}”.
editor.any_candy: borracha
editor.jelly_1: gelatina
editor.jelly_2: gelatina dupla
editor.jelly_3: gelatina tripla
editor.cage: gaiola
editor.row_stripe: listrado horizontal
editor.column_stripe: listrado vertical
editor.bomb: bomba
editor.moves: Jogadas
editor.score: Pontos
editor.collect: "Coletar: {{.Name}}"
editor.stones: Quebrar pedras
editor.cages: Abrir gaiolas
editor.fruit: Total de frutas
editor.rows: Linhas
editor.columns: Colunas
editor.colours: Cores
editor.name: Nome
editor.tip: Dica antes de começar
editor.stars: {one: "Duas estrelas com {{.Score}} ponto, e três com {{.Total}}.", other: "Duas estrelas com {{.Score}} pontos, e três com {{.Total}}."}
editor.with_stars: Estrelas com {{.Score}} e {{.Total}}
editor.take_proposal: Usar jogadas do robô
editor.take_moves: {one: "Usar {{.Count}} jogada do robô", other: "Usar as {{.Count}} jogadas do robô"}
editor.take_stars: Ajustar estrelas às jogadas
editor.playing: O robô está jogando…
editor.easy: "Fácil: o robô vence {{.Value}} das partidas."
editor.medium: "Média: o robô vence {{.Value}} das partidas."
editor.hard: "Difícil: o robô vence {{.Value}} das partidas."
editor.very_hard: "Muito difícil: o robô vence {{.Value}} das partidas."
editor.needs_moves: {one: "O robô nunca venceu. Precisaria de {{.Count}} jogada.", other: "O robô nunca venceu. Precisaria de {{.Count}} jogadas."}
editor.never_won: {one: "O robô nunca venceu, nem com {{.Count}} jogada.", other: "O robô nunca venceu, nem com {{.Count}} jogadas."}
editor.fault_match: Alguns doces já estão combinando.
editor.fault_no_move: O tabuleiro não tem espaço para uma combinação.
editor.fault_cell: Qualquer doce na linha {{.Row}}, coluna {{.Column}} combinaria na hora.
editor.fault_no_exit: As frutas precisam de uma cesta com uma casa acima.
editor.fault_goals: A fase precisa de 1 a 4 metas. Gelatina, musgo e frutas contam uma cada.

browser.help.saving: Cada jogada é salva na hora neste navegador, e limpar os dados do site apaga suas partidas. “Desfazer” volta o quanto você quiser, mesmo depois de “Novo jogo”. Cada tamanho de tabuleiro tem sua partida e seu recorde.
browser.menu.code: Copiar link
browser.notice.not_saving: "Suas jogadas não estão sendo salvas: o armazenamento do navegador está cheio ou bloqueado. Pode continuar jogando, que tudo será salvo assim que der."
browser.notice.setting_unsaved: Esta escolha só vale até você sair da página.
browser.notice.setting_waits: O navegador ainda não guardou esta escolha.
browser.settings.file: Estes ajustes ficam neste navegador. Para criar temas, use o app para computador.
browser.notice.set_aside: Um arquivo salvo estava danificado e não pôde ser usado.
browser.notice.recovered: Uma partida salva estava danificada e continua da última jogada intacta.
browser.notice.newer: Um arquivo salvo é de um Tilewise mais novo e não foi alterado. Recarregue a página para atualizar.
browser.notice.progress_mended: Um arquivo do seu progresso na Escola estava danificado. As respostas intactas foram salvas de novo.
browser.refusal.full: o armazenamento do navegador está cheio

lesson.corner.title: Escolha um canto
lesson.corner.idea: No canto, a maior peça atrapalha menos. Empurre-a até o canto marcado com o anel e não a deixe sair de lá.
lesson.corner.ask: Que jogada deixa a maior peça no canto marcado?
lesson.hold.idea: "Às vezes é preciso empurrar para longe do canto. Faça isso ao longo de uma linha cheia: ela não se mexe, e o canto fica no lugar."
lesson.hold.ask: Que jogada deixa a maior peça onde está?
lesson.lock.title: Deixe a linha cheia
lesson.lock.idea: "Uma linha cheia e sem pares não se mexe. Mantenha a linha da maior peça cheia e em ordem. Novidade: isso pode vir antes de “Prepare as fusões”, “Monte a corrente” e “Use três direções”."
lesson.lock.ask: Deixe a linha das grandes parada, agora e após a peça nova.
lesson.chain.idea: Mantenha cada peça grande ao lado da próxima em tamanho. Assim, uma fusão na ponta menor sobe pela corrente toda.
lesson.chain.ask: A partir do canto, que jogada forma a melhor fila decrescente?
lesson.merge.idea: Ache o maior par de peças iguais. Junte-as, se der. Se não, deixe uma ao lado da outra para juntar na próxima jogada.
lesson.merge.ask: Segure o canto. Que jogada junta o maior par mais cedo?
lesson.room.idea: Com o tabuleiro quase cheio, veja onde a peça nova vai cair. Escolha a jogada que garante uma fusão, venha a peça que vier.
lesson.room.ask: Está quase cheio. Que jogada garante fusões, venha o que vier?
lesson.trap.idea: Uma peça pequena cercada de maiores não se junta a nada. Não a tampe com uma peça grande, e leve até ela uma igual.
lesson.trap.ask: Segure o canto. Que jogada deixa as peças pequenas livres?
lesson.return.title: Recupere o canto
lesson.return.idea: "Perder o canto não é perder o jogo. Deixe a maior peça parada, tire a pequena do canto e deslize de volta. Novidade: isso pode vir antes de “Prepare as fusões”."
lesson.return.ask: "A maior peça saiu do canto. Qualquer um serve: que jogada libera um?"
lesson.snake.title: Enrole a cobra
lesson.snake.idea: "Depois do 2048, a corrente não cabe em uma linha. Faça a curva na ponta e volte pela segunda, como uma cobra. Novidade: manter os elos pode vir antes de “Prepare as fusões”."
lesson.snake.ask: A segunda linha já é parte da corrente. Que jogada mantém os elos?
lesson.endgame.title: As últimas oito casas
lesson.endgame.idea: "Antes de cada peça gigante, a corrente ocupa meio tabuleiro. Deixe-a parada e monte o último elo nas oito casas que sobram. Novidade: calcular as jogadas vale mais que “Prepare as fusões”, “Monte a corrente” e “Não prenda as peças”."
lesson.endgame.ask: "Você só tem oito casas. Calcule: que jogada leva à próxima fusão?"
lesson.three.idea: Quando as peças grandes se afastam da borda, as pequenas se enfiam atrás delas. Evite essa direção, mesmo que o canto esteja seguro.
lesson.three.ask: Que jogada segura o canto sem tirar peças grandes da borda?
lesson.spare.idea: Um bloco compacto não se move na direção do canto. Se a peça nova fechar um bloco assim, a próxima jogada tira a maior peça do canto. Deixe uma brecha ou um par.
lesson.spare.ask: Que jogada garante outra segura, caia onde cair a peça nova?
lesson.edge.idea: Uma peça grande no meio separa as pequenas. Junte-a com outra ou leve-a para a borda.
lesson.edge.ask: Segure o canto. Que jogada deixa o meio sem peças de 32 ou mais?

level.1.name: Primeiras trocas
level.1.tip: Troque dois vizinhos para alinhar três da mesma cor. Arraste ou toque em um e no outro.
level.2.name: Coleção
level.2.tip: Colete os doces da meta. Combinar lá embaixo mexe mais o tabuleiro.
level.3.name: Listras
level.3.tip: Quatro em linha formam um listrado. Combine-o para limpar a linha ou coluna.
level.4.name: Bombas
level.4.tip: Um L ou T forma uma bomba. Combine-a para limpar tudo em volta.
level.5.name: Arco-íris
level.5.tip: Cinco em linha dão um arco-íris. Troque-o com um doce para limpar essa cor.
level.6.name: Gelatina
level.6.tip: Combine doces sobre a gelatina e ela some.
level.7.name: Dupla dinâmica
level.7.tip: Troque dois especiais entre si para explodir mais. Cada dupla tem seu efeito.
level.8.name: Paleta completa
level.8.tip: Com a sexta cor, combinar é mais difícil. Na cascata, cada onda vale mais pontos.
level.9.name: Olha o buraco!
level.9.tip: Os doces passam pelos buracos, mas as combinações, não.
level.10.name: Pedras
level.10.tip: Pedras seguram os doces. Combine ao lado delas e quebre todas para vencer.
level.11.name: Gelatina grossa
level.11.tip: "Gelatina firme tem duas camadas: limpe as duas."
level.12.name: Dura na queda
level.12.tip: Pedra reforçada pede dois golpes. Explosões contam.
level.13.name: Coração de pedra
level.13.tip: O miolo é de pedra, com gelatina por baixo. Os doces entram pelos lados.
level.14.name: Chuva de açúcar
level.14.tip: Com quatro cores, chovem especiais. Forme duplas e exploda a ladeira.
level.15.name: O muro
level.15.tip: Nada passa pelo muro. Abra caminho, e os doces caem na gelatina lá embaixo.
level.16.name: Quatro cantos
level.16.tip: Os cantos estão murados. Abra cada um e limpe a gelatina sempre que der.
level.17.name: Três filões
level.17.tip: Três filões de pedra, três cores para garimpar. Use o arco-íris na que faltar mais.
level.18.name: Ampulheta
level.18.tip: O gargalo entupiu. Abra-o para encher a parte de baixo.
level.19.name: Gêmeos
level.19.tip: Onde um tem pedra, o outro tem gelatina. O listrado horizontal atravessa o vão.
level.20.name: Pedreira
level.20.tip: Cave rocha abaixo. Cada pedra quebrada dá mais espaço aos doces.
level.21.name: Xadrez
level.21.tip: Pedra e gelatina se alternam. Busque combinações que peguem as duas.
level.22.name: Rosquinha
level.22.tip: "O anel é estreito e a casca é dura: explodir vale mais que combinar."
level.23.name: Tesouro enterrado
level.23.tip: As pedras prendem o arco-íris. Desenterre-o e pense antes de usar.
level.24.name: Escadaria
level.24.tip: Há gelatina no porão sob a escada. Quebre um degrau para os doces entrarem.
level.25.name: Pilares
level.25.tip: Os pilares dividem o salão em três. Derrube-os para combinar nas linhas.
level.26.name: O arsenal
level.26.tip: Há especiais atrás das pedras. Solte-os e forme duplas para pontuar.
level.27.name: Borboleta
level.27.tip: Um corpo de pedra separa as asas. Fique de olho nas duas.
level.28.name: O cofre
level.28.tip: O cofre fica vazio até ser arrombado. Uma bomba junto à parede resolve.
level.29.name: Mar de gelatina
level.29.tip: A gelatina cerca o rochedo. Limpe as bordas enquanto sobram jogadas.
level.30.name: Encruzilhada
level.30.tip: Três estradas dão em um portão. Especiais feitos no meio alcançam todas.
level.31.name: Vacas magras
level.31.tip: Seis cores em um calabouço apertado. Faça cada jogada render.
level.32.name: Ilhas
level.32.tip: Só explosões alcançam as torres das ilhas. Derrube seis delas.
level.33.name: Fortaleza
level.33.tip: Desmonte de cima para baixo, camada por camada, até a gelatina do pátio.
level.34.name: Ponte levadiça
level.34.tip: A guarita está fechada e vazia. Quebre a ponte acima ou o portão ao lado.
level.35.name: Diamante
level.35.tip: Gelatina grossa cravada em pedra, e seis cores. Forme duplas de especiais.
level.36.name: O torreão
level.36.tip: Tome as duas torres e depois a sala do trono, atrás do portão.
level.37.name: Caiu de madura
level.37.tip: Limpe os doces sob a fruta para ela cair na cesta.
level.38.name: Macieira
level.38.tip: As cestas ficam sob o tronco. Mova as frutas de lado para caírem nelas.
level.39.name: Caroço duro
level.39.tip: Cada fruta está sobre uma laje de pedra. Quebre a laje, e ela cai.
level.40.name: Pote de geleia
level.40.tip: Desça as frutas pelo pote e limpe a gelatina no caminho. Explosões não as estragam.
level.41.name: De ladinho
level.41.tip: As cestas laterais estão mais perto. Mova a fruta de lado formando uma combinação.
level.42.name: Prensa de sidra
level.42.tip: Duas lajes fecham a prensa. Um listrado vertical corta as duas.
level.43.name: Terraços
level.43.tip: Cada terraço tem suas cestas. Quanto mais alta a cesta, mais curta a viagem.
level.44.name: Cerejas
level.44.tip: São duas cerejas estreitas. Planeje cada queda e colha os vermelhos no caminho.
level.45.name: Parreira
level.45.tip: Um cacho inteiro de uma vez. Fruta não combina, então ocupa espaço até ser colhida.
level.46.name: Figo-da-índia
level.46.tip: Seis cores e pedras como espinhos. Jogue logo abaixo das frutas.
level.47.name: O celeiro
level.47.tip: Há frutas atrás das pedras, nas duas pontas. Abra cada sótão e faça-as descer.
level.48.name: Safra cheia
level.48.tip: As cestas têm tampas de pedra. Quebre-as, colha as frutas e colete os amarelos.
level.49.name: Primeiro voo
level.49.tip: Doce na gaiola não se move. Use-o em uma combinação para soltá-lo.
level.50.name: Poleiros
level.50.tip: Gaiolas seguram os doces, como as pedras. Combinar ao lado não as abre.
level.51.name: Gaiola dourada
level.51.tip: Abra as grades para chegar à gelatina. Explosões também abrem gaiolas.
level.52.name: Canários
level.52.tip: Todo canário é amarelo. Troque um arco-íris com um amarelo e solte todos de uma vez.
level.53.name: O ninho
level.53.tip: Ovos engaiolados em um ninho de pedra. A gelatina só sai depois de abrir a gaiola.
level.54.name: Comedouro
level.54.tip: As frutas estão sobre gaiolas. Abra-as para dar passagem.
level.55.name: Gansos selvagens
level.55.tip: Dois bandos voam em V, e quase nada passa. Fure as filas onde der.
level.56.name: A coruja
level.56.tip: Cada olho é uma bomba cercada de gaiolas. Detone-a para abrir todas em volta.
level.57.name: Pombinhos
level.57.tip: Um é vermelho, o outro é verde. Solte cada lado com a própria cor.
level.58.name: Pombal
level.58.tip: Gaiolas fecham o andar de baixo. Abra-as, e os doces enchem os ninhos de gelatina.
level.59.name: Pavão
level.59.tip: Seis cores e uma gaiola em cada pena. Se não der para combinar, use especiais.
level.60.name: A grande fuga
level.60.tip: Abra todas as gaiolas, quebre o portão e fuja com as frutas.
level.61.name: Primeiro musgo
level.61.tip: Combine ao lado do musgo e limpe tudo. Se a jogada não tira nenhum, ele cresce.
level.62.name: Tronco caído
level.62.tip: O musgo também segura os doces. Corte o tronco para chegar à gelatina.
level.63.name: Cogumelo
level.63.tip: O musgo sobe pelo talo enquanto você limpa as pintas. Vá podando.
level.64.name: Roda das fadas
level.64.tip: A roda de musgo cresce para os dois lados. Entre antes que cubra a gelatina.
level.65.name: Deixa dormir
level.65.tip: Musgo murado não se espalha. Abra uma toca por vez e limpe-a antes da próxima.
level.66.name: Amoras do mato
level.66.tip: O musgo cobriu as cestas. Limpe-o para as frutas entrarem.
level.67.name: O brejo
level.67.tip: Há gelatina sob o musgo. Tire o musgo e limpe a gelatina antes que ele volte.
level.68.name: A teia
level.68.tip: O musgo mora no centro de uma teia de gaiolas e escapa quando ela se rompe.
level.69.name: O velho carvalho
level.69.tip: Musgo e pedra prendem as raízes. Cave tronco abaixo e para os lados.
level.70.name: Riacho da mata
level.70.tip: Um riacho de gelatina corre entre margens de musgo. Contenha uma enquanto limpa a outra.
level.71.name: Ruínas perdidas
level.71.tip: As frutas encalharam em um arco em ruínas. Abra as gaiolas abaixo e contenha o musgo.
level.72.name: Coração da mata
level.72.tip: "Pedra, gaiola, musgo, gelatina e fruta: tudo o que você aprendeu, de uma vez."

first_level.8.tip: Com a sexta cor, combinar é mais difícil. Cada onda da cascata vale mais.
first_level.10.tip: Combinar ao lado quebra a pedra. Há gelatina embaixo.
first_level.11.tip: "Gelatina de borda grossa tem duas camadas: limpe duas vezes."
first_level.13.tip: Listrados chegam onde não dá para combinar.
first_level.14.tip: Com quatro cores, chovem especiais. Forme duplas.
first_level.15.tip: Abra caminho até a gelatina lá embaixo.
first_level.16.tip: Os cantos são os mais difíceis de limpar. Não perca uma chance.
first_level.17.name: Salada de frutas
first_level.17.tip: Três cores de uma vez. Use o arco-íris na que faltar mais.
first_level.18.tip: Combinar embaixo também mexe a parte de cima.
first_level.19.tip: O listrado horizontal atravessa o vão.
first_level.20.tip: Cada pedra quebrada dá mais espaço aos doces.
first_level.21.name: Jogo de damas
first_level.21.tip: Busque combinações que peguem duas gelatinas.
first_level.22.tip: "O anel é estreito: explodir vale mais que combinar."
first_level.23.tip: Solte o arco-íris e pense antes de usar.
first_level.24.tip: Comece pelo degrau de baixo.
first_level.25.tip: Derrube os pilares para combinar nas linhas.
first_level.26.name: Placar alto
first_level.26.tip: Cascatas longas e duplas de especiais rendem mais pontos.
first_level.27.tip: De olho nas duas asas.
first_level.28.tip: Uma bomba junto à parede resolve.
first_level.29.tip: Tudo é gelatina. Limpe as bordas enquanto sobram jogadas.
first_level.30.tip: Especiais feitos no meio alcançam os quatro braços.
first_level.31.tip: Seis cores e pouco espaço. Faça cada jogada render.
first_level.32.tip: Só explosões alcançam as ilhas.
first_level.33.tip: Desmonte de cima para baixo, camada por camada.
first_level.34.name: Colheita
first_level.34.tip: Quatro cores para coletar e pedras no caminho.
first_level.35.tip: Gelatina grossa e seis cores. Forme duplas de especiais.
first_level.36.name: Grande final
first_level.36.tip: Tudo o que você aprendeu, de uma vez.

daily.date: "{{.Value}} de {{.Name}}"
daily.date_with_year: "{{.Value}} de {{.Name}} de {{.Total}}"
daily.months: jan fev mar abr mai jun jul ago set out nov dez
daily.retry: Tentativa extra · não conta
daily.copy: Copiar resultado
daily.helped: com ajuda
daily.made: {one: "Peça {{.Tile}}, {{.Score}} ponto", other: "Peça {{.Tile}}, {{.Score}} pontos"}
daily.of: O jogo de {{.Value}}

merit.danger: Reduz o risco de travar o jogo.
merit.crowd: Deixa mais fusões para você.
merit.corner: Mantém a maior peça no canto.
merit.return: Facilita a ida do {{.Tile}} para um canto.
merit.forced: Dá mais chance de sobrar uma jogada que segure o canto.
merit.lift: Mantém as peças grandes na borda.
merit.unlock: Mantém cheia a linha do {{.Tile}}.
merit.jam: Desemperra a linha do {{.Tile}}.
merit.trap: Mantém o {{.Tile}} livre.
merit.free: Solta o {{.Tile}} preso.
merit.chain: Deixa o {{.Tile}} na corrente.
merit.middle: Mantém o {{.Tile}} fora do meio.
merit.merge: Junta um par de {{.Tile}}.
merit.apart: Prepara a fusão de um par de {{.Tile}}.
merit.better: Dá a melhor chance.
merit.return_now: Deixa o {{.Tile}} no canto.

toolkit.open: Abrir
toolkit.save: Salvar
toolkit.cancel: Cancelar
toolkit.file_name: Digite o nome do arquivo
toolkit.new_folder: Nova pasta
toolkit.create: Criar
toolkit.name: Nome
toolkit.parent: Pasta acima
toolkit.hidden: Mostrar arquivos ocultos
toolkit.replace: Substituir este arquivo?
toolkit.is_folder: Já existe uma pasta com esse nome. Escolha outro.
toolkit.yes: Sim
toolkit.no: Não
toolkit.ok: OK
toolkit.error: Erro
toolkit.cut: Recortar
toolkit.copy: Copiar
toolkit.paste: Colar
toolkit.select_all: Selecionar tudo

start.no_graphics: O Tilewise precisa de OpenGL 2.1, que este computador não oferece. Atualize o driver de vídeo, ative os gráficos 3D se estiver em uma máquina virtual, ou jogue no navegador.

page.loading: Carregando
page.no_script: O Tilewise precisa de JavaScript.
page.stuck: Recarregue a página.
page.no_wasm: O Tilewise precisa de WebAssembly, que este navegador não tem ou desativou.
page.no_webgl: O Tilewise precisa de WebGL, que este navegador não tem ou desativou.
page.too_old: Este navegador é antigo demais para o Tilewise. Atualize-o.
page.no_download: Não foi possível baixar o Tilewise. Você está online?
page.no_memory: Falta memória para o Tilewise. Feche outras abas ou apps e tente de novo. Suas partidas continuam salvas.
page.crashed: O Tilewise parou. Suas partidas continuam salvas.
page.again: Tentar de novo
page.copy: "Copie isto:"
page.paste: "Cole aqui:"

package.generic_name: Quebra-cabeças
package.summary: Deslize e combine peças, com tudo sempre salvo
package.description: No Tilewise, você joga 2048 em tabuleiros de 4×4 a 6×6. O treinador analisa suas partidas e transforma seus erros em desafios, e ainda há lições e dicas. O Match-3 tem fases, e os dois jogos têm uma partida do dia. Cada jogada é salva. Funciona offline, sem conta e sem anúncios.
package.keywords: 2048;match;puzzle;combinar;quebra-cabeça;peças;
package.record: Partida do Tilewise
