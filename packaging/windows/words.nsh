; The installer speaks the system's language if it is one of these, and otherwise the first.

!macro Words language welcome running games_stay too_old game
  !insertmacro MUI_LANGUAGE "${language}"
  LangString Welcome ${LANG_${language}} "${welcome}$\r$\n$\r$\n$_CLICK"
  LangString Running ${LANG_${language}} "${running}"
  LangString GamesStay ${LANG_${language}} "${games_stay}"
  LangString TooOld ${LANG_${language}} "${too_old}"
  LangString Game ${LANG_${language}} "${game}"
!macroend

!insertmacro Words "English" \
  "This installs Tabletop for you alone, without an administrator. Any games that you have saved are kept." \
  "Tabletop is running. Close it, then try again." \
  "Tabletop will be removed. Your saved games and settings are kept." \
  "Tabletop needs 64-bit Windows 10 or later." \
  "Tabletop game"

!insertmacro Words "German" \
  "Tabletop wird nur für Sie installiert, ohne Administratorrechte. Gespeicherte Partien bleiben erhalten." \
  "Tabletop läuft noch. Schließen Sie es und versuchen Sie es dann erneut." \
  "Tabletop wird entfernt. Ihre gespeicherten Partien und Einstellungen bleiben erhalten." \
  "Tabletop benötigt Windows 10 oder neuer (64 Bit)." \
  "Tabletop-Partie"

!insertmacro Words "French" \
  "Tabletop sera installé pour vous uniquement, sans droits d’administrateur. Vos parties enregistrées sont conservées." \
  "Tabletop est ouvert. Fermez-le, puis réessayez." \
  "Tabletop va être supprimé. Vos parties enregistrées et vos réglages sont conservés." \
  "Tabletop nécessite Windows 10 ou une version ultérieure, en 64 bits." \
  "Partie de Tabletop"

!insertmacro Words "Spanish" \
  "Tabletop se instalará solo para usted, sin permisos de administrador. Sus partidas guardadas se conservan." \
  "Tabletop está abierto. Ciérrelo y vuelva a intentarlo." \
  "Se va a quitar Tabletop. Sus partidas guardadas y sus ajustes se conservan." \
  "Tabletop necesita Windows 10 o posterior, de 64 bits." \
  "Partida de Tabletop"

!insertmacro Words "Japanese" \
  "Tabletopをこのユーザー用にインストールします。管理者権限は不要です。保存したゲームはそのまま残ります。" \
  "Tabletopが起動しています。終了してから、もう一度お試しください。" \
  "Tabletopを削除します。保存したゲームと設定は残ります。" \
  "Tabletopには64ビット版のWindows 10以降が必要です。" \
  "Tabletopのゲーム"
