<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>Version {version}</source>
        <translation>バージョン {version}</translation>
    </message>
    <message>
        <source>An unofficial fan implementation with its own art and sound. The games belong to their designers and publishers, who have no part in it.</source>
        <translation>ファンが作った非公式版で、絵と音はオリジナルです。各ゲームの権利は作者と出版社にあり、作者と出版社はこのアプリに関わっていません。</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 under the GNU LGPL, version 3.</source>
        <translation>QtとPySide6をGNU LGPLバージョン3のもとで使っています。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>Tabletopについて</translation>
    </message>
    <message>
        <source>Components of Qt</source>
        <extracomment>The licences of the code by others that is built into Qt.</extracomment>
        <translation>Qtに含まれる部品</translation>
    </message>
    <message>
        <source>Others</source>
        <extracomment>The licences of smaller parts.</extracomment>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>awards</name>
    <message>
        <source>Good Sport</source>
        <translation>ナイスプレー</translation>
    </message>
    <message>
        <source>Was there from start to finish.</source>
        <translation>最初から最後まで参加しました。</translation>
    </message>
    <message>
        <source>Best Clue</source>
        <translation>ベストヒント</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>鉄の心</translation>
    </message>
    <message>
        <source>Lifesaver</source>
        <translation>救いの手</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>テレパシー</translation>
    </message>
    <message>
        <source>Finishing Touch</source>
        <translation>仕上げ名人</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <translation>花火名人</translation>
    </message>
    <message>
        <source>Helpful Guide</source>
        <translation>道案内</translation>
    </message>
    <message>
        <source>Tidy Hands</source>
        <translation>片づけ上手</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>チャレンジャー</translation>
    </message>
    <message numerus="yes">
        <source>One clue showed %n card(s) for the fireworks.</source>
        <translation>
            <numerusform>1回のヒントで、花火のカードを%n枚教えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Played a right card on the last fuse.</source>
        <translation>最後の導火線で、正しいカードを出しました。</translation>
    </message>
    <message numerus="yes">
        <source>Played %n right card(s) without a clue.</source>
        <translation>
            <numerusform>ヒントなしで、正しいカードを%n枚出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished %n firework(s).</source>
        <translation>
            <numerusform>花火を%nつ完成させました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n last card(s) safe with a clue.</source>
        <translation>
            <numerusform>ヒントで、最後の1枚を%n回守りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to the fireworks.</source>
        <translation>
            <numerusform>花火にカードを%n枚足しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave %n clue(s).</source>
        <translation>
            <numerusform>ヒントを%n回出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made room with %n discard(s).</source>
        <translation>
            <numerusform>カードを%n枚片づけました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took a chance on %n card(s).</source>
        <translation>
            <numerusform>%n枚のカードで勝負しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Jellyfish Magnet</source>
        <translation>クラゲの友だち</translation>
    </message>
    <message>
        <source>Great Escape</source>
        <translation>大脱出</translation>
    </message>
    <message>
        <source>Biggest Catch</source>
        <translation>一番の大物</translation>
    </message>
    <message>
        <source>Bargain Hunter</source>
        <translation>お買い得名人</translation>
    </message>
    <message>
        <source>Seagulls’ Friend</source>
        <translation>カモメの友だち</translation>
    </message>
    <message>
        <source>Kiti’s Favourite</source>
        <translation>キティのお気に入り</translation>
    </message>
    <message>
        <source>Jellyfish Dodger</source>
        <translation>クラゲよけ名人</translation>
    </message>
    <message>
        <source>Busy Paws</source>
        <translation>はたらきもの</translation>
    </message>
    <message numerus="yes">
        <source>Got rid of %n jellyfish at once.</source>
        <translation>
            <numerusform>クラゲを一度に%nひき逃がしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Met %n jellyfish.</source>
        <translation>
            <numerusform>クラゲに%n回会いました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught a fish worth %n point(s).</source>
        <translation>
            <numerusform>%n点の魚を取りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Caught {points} points with diver {diver}.</source>
        <translation>ダイバー{diver}で{points}点を取りました。</translation>
    </message>
    <message numerus="yes">
        <source>Had %n seagull(s) come to visit.</source>
        <translation>
            <numerusform>カモメが%n回やって来ました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was chosen in %n tie(s).</source>
        <translation>
            <numerusform>同点で%n回選ばれました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Was never stung.</source>
        <translation>一度もさされませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n fish.</source>
        <translation>
            <numerusform>魚を%nひき取りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rocket Launcher</source>
        <translation>打ち上げ名人</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>早わざ</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>見はり番</translation>
    </message>
    <message>
        <source>Timekeeper</source>
        <translation>時計番</translation>
    </message>
    <message numerus="yes">
        <source>Flipped a timer with %n second(s) of sand left.</source>
        <translation>
            <numerusform>残り%n秒の砂時計を返しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent up %n rocket(s).</source>
        <translation>
            <numerusform>花火を%n発打ち上げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Called out %n time(s).</source>
        <translation>
            <numerusform>%n回声をかけました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n card(s).</source>
        <translation>
            <numerusform>カードを%n枚出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n timer(s) over.</source>
        <translation>
            <numerusform>砂時計を%n回返しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>表彰</translation>
    </message>
    <message>
        <source>{name}: {award}</source>
        <translation>{name}：{award}</translation>
    </message>
</context>
<context>
    <name>backup</name>
    <message>
        <source>The backup is damaged, or was cut short.</source>
        <translation>バックアップがこわれているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The archive holds too many files to be a backup.</source>
        <translation>ファイルが多すぎるため、バックアップではありません。</translation>
    </message>
    <message>
        <source>{member} in the backup is not UTF-8 text.</source>
        <translation>バックアップの{member}がUTF-8のテキストではありません。</translation>
    </message>
    <message>
        <source>This is not a Tabletop backup: it is not a zip archive.</source>
        <translation>zipファイルではないため、Tabletopのバックアップではありません。</translation>
    </message>
    <message>
        <source>This archive has backups inside it. Unpack it, and restore one.</source>
        <translation>この中にバックアップが入っています。展開してから、1つを復元してください。</translation>
    </message>
    <message>
        <source>This is not a whole Tabletop backup: it lacks {member}.</source>
        <translation>このバックアップには{member}がありません。</translation>
    </message>
    <message>
        <source>The backup has a password. Zip it again without one.</source>
        <translation>バックアップにパスワードがあります。パスワードなしで圧縮し直してください。</translation>
    </message>
    <message>
        <source>The backup’s compression method is not supported. Zip it again with Deflate.</source>
        <translation>この圧縮方式には対応していません。Deflateで圧縮し直してください。</translation>
    </message>
    <message>
        <source>{member} in the backup is damaged. {cause}</source>
        <translation>バックアップの{member}がこわれています。{cause}</translation>
    </message>
    <message>
        <source>The backup holds more than the limit of {limit} MB.</source>
        <translation>バックアップの中身が上限の{limit} MBをこえています。</translation>
    </message>
</context>
<context>
    <name>bots</name>
    <message>
        <source>Novice</source>
        <translation>ビギナー</translation>
    </message>
    <message>
        <source>Plays only what it is sure of and gives plain clues. For first games.</source>
        <translation>確実なカードだけを出し、すなおなヒントをくれます。はじめての人に。</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>パートナー</translation>
    </message>
    <message>
        <source>For most people: plays the basic conventions, or adapts if you don’t.</source>
        <translation>ふつうはこれ。基本の約束ごとで遊び、知らない人には合わせます。</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>クラブ</translation>
    </message>
    <message>
        <source>For practised players who know chop moves, finesses and bluffs.</source>
        <translation>チョップムーブ、フィネス、ブラフを知っている上級者向け。</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>オラクル</translation>
    </message>
    <message>
        <source>Packs a code into every clue. Plays only with other oracles.</source>
        <translation>すべてのヒントに暗号をこめます。オラクル同士でしか遊べません。</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>There is no translation for the language {language}.</source>
        <translation>言語{language}の翻訳はありません。</translation>
    </message>
    <message>
        <source>{word} is neither a command nor a file. Did you mean {meant}?</source>
        <translation>{word}というコマンドやファイルはありません。{meant}のことですか？</translation>
    </message>
    <message>
        <source>The game is over, so there is no next move.</source>
        <translation>ゲームは終わったので、次の手はありません。</translation>
    </message>
    <message>
        <source>Seat {seat} cannot move now. Those that can: {seats}.</source>
        <translation>席{seat}は今は動けません。動ける席：{seats}。</translation>
    </message>
    <message>
        <source>--bots names {named} players; give one name, or {players}.</source>
        <translation>--botsに{named}人が指定されています。名前は1つか{players}個にしてください。</translation>
    </message>
    <message>
        <source>There is no screen to open on: DISPLAY is not set.</source>
        <translation>表示する画面がありません：DISPLAYが設定されていません。</translation>
    </message>
    <message>
        <source>The screen that DISPLAY names, {display}, does not answer.</source>
        <translation>DISPLAYが指す画面{display}が応答しません。</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are missing. On Debian or Ubuntu run `sudo apt install {debian}`; on Fedora, `sudo dnf install {fedora}`.</source>
        <translation>Qtに必要なシステムライブラリがありません。DebianやUbuntuでは `sudo apt install {debian}` を、Fedoraでは `sudo dnf install {fedora}` を実行してください。</translation>
    </message>
    <message>
        <source>{game} cannot be played in this version of Tabletop.</source>
        <translation>このバージョンのTabletopでは{game}を遊べません。</translation>
    </message>
    <message>
        <source>The stored game {id} cannot be opened: {cause}</source>
        <translation>保存されたゲーム{id}を開けません：{cause}</translation>
    </message>
    <message>
        <source>There is no such unfinished game of {game} to go on with.</source>
        <translation>続きのある{game}のゲームが見つかりません。</translation>
    </message>
    <message>
        <source>A game that has begun keeps its players and its deal.</source>
        <translation>始まったゲームのプレイヤーと配りは変えられません。</translation>
    </message>
</context>
<context>
    <name>curtain</name>
    <message>
        <source>Let {name} look</source>
        <translation>{name}に見せる</translation>
    </message>
    <message>
        <source>Someone else?</source>
        <translation>ほかの人が見る？</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>{name}以外は、よそを向いて！</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>{name}です</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終わりました。</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back to the game first.</source>
        <translation>これは前の場面です。先にゲームにもどってください。</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name}の番です。</translation>
    </message>
    <message>
        <source>Undo was turned off for this game.</source>
        <translation>このゲームは「待った」なしです。</translation>
    </message>
    <message>
        <source>The game has moved on. Look again.</source>
        <translation>ゲームが先に進みました。もう一度見てください。</translation>
    </message>
    <message>
        <source>There is no move to take back yet.</source>
        <translation>もどせる手がまだありません。</translation>
    </message>
    <message>
        <source>Wait until everyone has seen what happened.</source>
        <translation>全員が結果を見るまで待ちましょう。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ゲームは一時停止中です。</translation>
    </message>
    <message>
        <source>Undo is asked for when everyone is looking.</source>
        <translation>「待った」は、みんなが見ているときに使えます。</translation>
    </message>
    <message>
        <source>{cause} Play goes on, but is not being saved.</source>
        <translation>{cause}ゲームは続けられますが、保存されていません。</translation>
    </message>
    <message>
        <source>A computer player stopped while it was thinking, perhaps for lack of memory. The game is as it was.</source>
        <translation>コンピューターが考えている途中で止まりました。メモリ不足かもしれません。ゲームはそのままです。</translation>
    </message>
    <message>
        <source>A computer player could not answer ({cause}). The game is as it was.</source>
        <translation>コンピューターが手を決められませんでした（{cause}）。ゲームはそのままです。</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>時計は止まっています。</translation>
    </message>
    <message>
        <source>That move is another player’s.</source>
        <translation>それはほかのプレイヤーの手です。</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} moves, and cannot go on.</source>
        <translation>このゲームは上限の{limit}手になったので、続けられません。</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} notes and sorted hands.</source>
        <translation>このゲームのメモとならべかえは、上限の{limit}件になりました。</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Getting ready…</source>
        <translation>準備しています…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>中止しています…</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} / {total}</translation>
    </message>
    <message>
        <source>The work broke off ({cause}). Nothing that was here is lost.</source>
        <translation>途中で止まりました（{cause}）。もとからあったデータは無事です。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Tabletop backups</source>
        <translation>Tabletopのバックアップ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>フォルダーのゲームを取りこむ</translation>
    </message>
    <message>
        <source>There is no game to paste. Copy a game file, its text or a link.</source>
        <translation>はりつけるゲームがありません。ファイル、そのテキスト、またはリンクをコピーしてください。</translation>
    </message>
    <message>
        <source>Tabletop game</source>
        <translation>Tabletopのゲーム</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>Saved, with a warning</source>
        <translation>保存しました（注意あり）</translation>
    </message>
    <message>
        <source>Paste it into Tabletop or into a browser. It holds the deal and the moves, but no names and no notes.</source>
        <translation>Tabletopかブラウザーにはりつけてください。配りと手は入っていますが、名前とメモは入っていません。</translation>
    </message>
    <message>
        <source>The link is copied</source>
        <translation>リンクをコピーしました</translation>
    </message>
    <message>
        <source>Save the history as a spreadsheet</source>
        <translation>記録を表形式で保存</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>すべてバックアップ</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Play on from where it stopped, or watch it with every card.</source>
        <translation>続きから遊ぶことも、カードを全部見ながらリプレイすることもできます。</translation>
    </message>
    <message>
        <source>This game is not finished</source>
        <translation>このゲームはまだ途中です</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続きを遊ぶ</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>ゲームをはりつける</translation>
    </message>
    <message>
        <source>There are more than {limit} files here. Pick fewer.</source>
        <translation>ファイルが{limit}個をこえています。数をへらしてください。</translation>
    </message>
    <message>
        <source>The folder cannot be read: {cause}.</source>
        <translation>フォルダーを読めません：{cause}。</translation>
    </message>
    <message>
        <source>You stopped this part of the way. Run it again to add the rest.</source>
        <translation>途中で中止しました。もう一度実行すると、残りが追加されます。</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>Under the number of files that could not be imported.</extracomment>
        <translation>読めなかったもの</translation>
    </message>
    <message>
        <source>They stay out of statistics until someone claims them.</source>
        <translation>遊んだ人を選ぶまでは、成績に入りません。</translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>このフォルダーにはファイルがありません。</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>取りこんだゲーム</translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation>ゲームを読みこんでいます</translation>
    </message>
    <message>
        <source>Puzzle attempts</source>
        <translation>問題の解答記録</translation>
    </message>
    <message>
        <source>Everything, with the settings, is in {file}.</source>
        <translation>設定もふくめて、すべて{file}に保存しました。</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>バックアップしました</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>バックアップしています</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>復元しました</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>復元しています</translation>
    </message>
    <message numerus="yes">
        <source>This backup of {date} holds %n game(s). Its games and progress join those here, and nothing is deleted. Its settings replace the present ones.</source>
        <translation>
            <numerusform>{date}のバックアップで、%nゲーム入っています。ゲームと上達の記録は今のものに追加され、何も消えません。設定はバックアップのものに置きかわります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>このバックアップから復元しますか？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>New games</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Here already</source>
        <extracomment>Under the number of games that were in the history before.</extracomment>
        <translation>すでにあるもの</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>ほか%nファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing.</source>
        <translation>&quot;{name}&quot;がありません。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a whole number, not {value}.</source>
        <translation>&quot;{name}&quot;は{value}ではなく、整数にしてください。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be from {low} to {high}, not {value}.</source>
        <translation>&quot;{name}&quot;は{value}ではなく、{low}から{high}までにしてください。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be true or false, not {value}.</source>
        <translation>&quot;{name}&quot;は{value}ではなく、trueかfalseにしてください。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be text, not {value}.</source>
        <translation>&quot;{name}&quot;は{value}ではなく、テキストにしてください。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a list, not {value}.</source>
        <translation>&quot;{name}&quot;は{value}ではなく、リストにしてください。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be an object, not {value}.</source>
        <translation>&quot;{name}&quot;は{value}ではなく、オブジェクトにしてください。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>This is a folder, not a game file.</source>
        <translation>これはフォルダーで、ゲームのファイルではありません。</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>ファイルを読めません：{cause}。</translation>
    </message>
    <message>
        <source>This is a zip archive, not JSON. To restore a backup, use the File menu.</source>
        <translation>これはJSONではなくzipファイルです。バックアップは「ファイル」メニューから復元します。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>ファイルが上限の{limit} MBをこえています。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text (see byte {byte}).</source>
        <translation>ファイルがUTF-8のテキストではありません（{byte}バイト目）。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file holds no JSON object, only {value}.</source>
        <translation>ファイルにJSONオブジェクトがなく、{value}だけです。</translation>
    </message>
    <message>
        <source>Nothing was written, as it could not be read again. {cause}</source>
        <translation>あとで読めなくなるため、書きこみませんでした。{cause}</translation>
    </message>
    <message>
        <source>The file cannot be written: {cause}.</source>
        <translation>ファイルに書きこめません：{cause}。</translation>
    </message>
    <message>
        <source>The key {key} appears twice in one object.</source>
        <translation>1つのオブジェクトにキー{key}が2回出てきます。</translation>
    </message>
    <message>
        <source>A text in the file holds a broken character.</source>
        <translation>ファイルのテキストに、こわれた文字があります。</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>ファイルの{line}行{column}列が正しいJSONではありません。</translation>
    </message>
    <message>
        <source>The file ends in the middle: it was cut short.</source>
        <translation>ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>The file holds a number that is too large or is not a number.</source>
        <translation>ファイルに、大きすぎる数か、数でない値があります。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of {limit} levels.</source>
        <translation>ファイルの入れ子が上限の{limit}段をこえています。</translation>
    </message>
    <message>
        <source>aside {number}: {cause}</source>
        <translation>手番外の操作{number}：{cause}</translation>
    </message>
    <message>
        <source>The file has format {format}: it needs a newer Tabletop.</source>
        <translation>ファイルの形式は{format}です。新しいTabletopが必要です。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is longer than the limit of {limit} moves.</source>
        <translation>&quot;{name}&quot;が上限の{limit}手をこえています。</translation>
    </message>
    <message>
        <source>The game has more than the limit of {limit} asides (notes and sorted hands).</source>
        <translation>メモとならべかえが上限の{limit}件をこえています。</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>{number}手目：{cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>{folder}: The folder cannot be made: {cause}.</source>
        <translation>{folder}：フォルダーを作れません：{cause}。</translation>
    </message>
    <message>
        <source>There is no game called {name}.</source>
        <translation>{name}というゲームはありません。</translation>
    </message>
    <message>
        <source>This link does not hold a game.</source>
        <translation>このリンクにはゲームが入っていません。</translation>
    </message>
    <message>
        <source>This is neither a Tabletop nor a hanab.live game file.</source>
        <translation>これはTabletopのゲームファイルでも、hanab.liveのゲームファイルでもありません。</translation>
    </message>
    <message>
        <source>A game of {game} cannot be written as {format}.</source>
        <translation>{game}のゲームは{format}形式では書き出せません。</translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message>
        <source>Copy as a link</source>
        <translation>リンクとしてコピー</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>同じ配りで遊ぶ</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>配り番号 {number}</translation>
    </message>
    <message>
        <source>A repeated deal</source>
        <translation>同じ配り</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>「もしも」</translation>
    </message>
    <message>
        <source>Played with undo</source>
        <translation>待ったあり</translation>
    </message>
    <message>
        <source>Played with hints</source>
        <translation>お助けあり</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Hanabi</source>
        <translation>ハナビ</translation>
    </message>
    <message>
        <source>Build fireworks together. You see every hand but your own.</source>
        <translation>みんなで花火を上げましょう。見えないのは自分の手札だけ。</translation>
    </message>
    <message>
        <source>Hat Guessing</source>
        <translation>ハットゲッシング</translation>
    </message>
    <message>
        <source>A hard puzzle for one. Best after Hanabi.</source>
        <translation>1人用の難しいパズル。ハナビのあとがおすすめ。</translation>
    </message>
    <message>
        <source>Miaui</source>
        <translation>ミャウイ</translation>
    </message>
    <message>
        <source>Send your cats diving for the best fish.</source>
        <translation>ネコをもぐらせて、一番いい魚をつかまえましょう。</translation>
    </message>
    <message>
        <source>Skyrockets</source>
        <translation>スカイロケット</translation>
    </message>
    <message>
        <source>Keep the sand running, together, until the finale.</source>
        <translation>フィナーレまで、みんなで砂を流し続けましょう。</translation>
    </message>
</context>
<context>
    <name>grammar</name>
    <message>
        <source>en</source>
        <extracomment>This catalogue&apos;s language code, such as &quot;fr&quot;. It picks the rules in core/grammar.py.</extracomment>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>hanabi</name>
    <message>
        <source>Hanabi is for 2 to 6 players, not {players}.</source>
        <translation>ハナビは2〜6人用です。{players}人では遊べません。</translation>
    </message>
    <message>
        <source>The file names two different variants.</source>
        <translation>ファイルに2つのちがうバリアントが書かれています。</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game, as it has no moves.</source>
        <translation>手が1つもないため、hanab.liveはこのゲームを受けつけません。</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game as too long: {size} bytes, where it takes {limit}.</source>
        <translation>長すぎるため、hanab.liveはこのゲームを受けつけません（{size}バイト、上限{limit}）。</translation>
    </message>
    <message>
        <source>This is hanab.live’s older format, which is not supported. Export the game from the site again.</source>
        <translation>hanab.liveの古い形式には対応していません。サイトからもう一度書き出してください。</translation>
    </message>
    <message>
        <source>&quot;deck&quot; is missing: the file gives only a seed, from which only hanab.live can deal. Export the game from the site again.</source>
        <translation>&quot;deck&quot;がありません。シードだけでは、hanab.liveしか配れません。サイトからもう一度書き出してください。</translation>
    </message>
    <message>
        <source>deck index {index}: {cause}</source>
        <translation>山札の位置{index}：{cause}</translation>
    </message>
    <message>
        <source>The deck has six suits, but the file names no variant that has. Name it under &quot;options&quot;, such as &quot;variant&quot;: &quot;6 Suits&quot;.</source>
        <translation>山札は6色ですが、6色のバリアントが書かれていません。&quot;options&quot;に&quot;variant&quot;: &quot;6 Suits&quot;のように書いてください。</translation>
    </message>
    <message>
        <source>This variant has no clue colour number {value}.</source>
        <translation>このバリアントに{value}番のヒントの色はありません。</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>オプション{name}には対応していません。</translation>
    </message>
    <message>
        <source>The sixth suit {name} is not supported; we know {known}.</source>
        <translation>6色目の{name}には対応していません。使えるのは{known}です。</translation>
    </message>
    <message>
        <source>&quot;variant&quot; and &quot;sixth_suit&quot; name different games.</source>
        <translation>&quot;variant&quot;と&quot;sixth_suit&quot;がちがうゲームを指しています。</translation>
    </message>
    <message>
        <source>{card} at deck index {index} is not a card of {variant}.</source>
        <translation>山札の{index}番の{card}は、{variant}のカードではありません。</translation>
    </message>
    <message>
        <source>{color} is not one of the colours {known}.</source>
        <translation>{color}は、{known}のどの色でもありません。</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>山札に{card}が{found}枚ありますが、正しくは{wanted}枚です。</translation>
    </message>
    <message>
        <source>{move} must be one of &quot;play&quot;, &quot;discard&quot; or &quot;clue&quot;.</source>
        <translation>{move}は&quot;play&quot;、&quot;discard&quot;、&quot;clue&quot;のどれかにしてください。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終わりました。</translation>
    </message>
    <message>
        <source>The new order must hold exactly the cards in {name}’s hand.</source>
        <translation>新しいならび順には、{name}の手札をちょうど全部入れてください。</translation>
    </message>
    <message>
        <source>Only a card that was drawn can have a note.</source>
        <translation>メモをつけられるのは、引いたカードだけです。</translation>
    </message>
    <message>
        <source>The game goes on: a card can still be played.</source>
        <translation>まだ出せるカードがあるので、ゲームは続きます。</translation>
    </message>
    <message>
        <source>The game goes on: it can still be perfect.</source>
        <translation>まだ満点にできるので、ゲームは続きます。</translation>
    </message>
    <message>
        <source>That move took more time than {name} had left.</source>
        <translation>その手は、{name}の残り時間をこえています。</translation>
    </message>
    <message>
        <source>The clue goes to seat {seat}, where nobody sits.</source>
        <translation>ヒントの相手の席{seat}には、だれもいません。</translation>
    </message>
    <message>
        <source>A clue must go to another player, not to its giver, {name}.</source>
        <translation>ヒントは{name}自身ではなく、ほかの人に出します。</translation>
    </message>
    <message>
        <source>No clue tokens are left. A discard wins one back.</source>
        <translation>トークンがありません。カードを捨てると1個もどります。</translation>
    </message>
    <message>
        <source>A clue needs a whole token, and only half of one is left.</source>
        <translation>ヒントにはトークンが1つ必要ですが、半分しかありません。</translation>
    </message>
    <message>
        <source>A clue names either one colour or one number.</source>
        <translation>ヒントで言えるのは、色1つか数字1つです。</translation>
    </message>
    <message>
        <source>A number clue names a number from 1 to 5.</source>
        <translation>数字のヒントで言えるのは1から5です。</translation>
    </message>
    <message>
        <source>That number cannot be named in this game.</source>
        <translation>このゲームでは、その数字は言えません。</translation>
    </message>
    <message>
        <source>That colour cannot be named in this game.</source>
        <translation>このゲームでは、その色は言えません。</translation>
    </message>
    <message>
        <source>The last clue named a colour, so this one names a number.</source>
        <translation>前のヒントは色だったので、今度は数字です。</translation>
    </message>
    <message>
        <source>The last clue named a number, so this one names a colour.</source>
        <translation>前のヒントは数字だったので、今度は色です。</translation>
    </message>
    <message>
        <source>That clue touches no card in {name}’s hand.</source>
        <translation>そのヒントに合うカードは、{name}の手札にありません。</translation>
    </message>
    <message>
        <source>No discarding while all 8 clue tokens are there.</source>
        <translation>トークンが8個あるときは捨てられません。</translation>
    </message>
    <message>
        <source>The card at deck index {card} is not in {name}’s hand.</source>
        <translation>山札の位置{card}のカードは、{name}の手札にありません。</translation>
    </message>
    <message>
        <source>Clue marks</source>
        <translation>ヒントの印</translation>
    </message>
    <message>
        <source>Clues stay on the cards that they touched</source>
        <translation>もらったヒントをカードに残します</translation>
    </message>
    <message>
        <source>What my cards can be</source>
        <translation>自分のカードの候補</translation>
    </message>
    <message>
        <source>From clues and from the cards in sight</source>
        <translation>ヒントと見えているカードからしぼります</translation>
    </message>
    <message>
        <source>What others know</source>
        <translation>ほかの人が知っていること</translation>
    </message>
    <message>
        <source>See any hand as its owner knows it</source>
        <translation>手札を持ち主の目線で見られます</translation>
    </message>
    <message>
        <source>Last copies and trash</source>
        <translation>最後の1枚と不要なカード</translation>
    </message>
    <message>
        <source>Marks cards to keep and cards to let go</source>
        <translation>残すカードと捨ててよいカードに印をつけます</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Private notes on any card</source>
        <translation>どのカードにも自分だけのメモを書けます</translation>
    </message>
    <message>
        <source>Pace and best score</source>
        <translation>ペースと最高点</translation>
    </message>
    <message>
        <source>How many discards the team can afford</source>
        <translation>あと何枚捨てられるかを表示します</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>ログを全部表示</translation>
    </message>
    <message>
        <source>Otherwise only the last round</source>
        <translation>オフなら最後の1周だけ</translation>
    </message>
    <message>
        <source>Cards from the log</source>
        <translation>ログのカードを表示</translation>
    </message>
    <message>
        <source>Picking a line lights up its cards</source>
        <translation>行を選ぶと、そのカードが光ります</translation>
    </message>
    <message>
        <source>All aids</source>
        <translation>すべて使う</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>記憶だけで</translation>
    </message>
    <message>
        <source>Numbers for practised players</source>
        <translation>上級者向けの数字</translation>
    </message>
    <message>
        <source>The turn, efficiency, and move and slot numbers in the log</source>
        <translation>手数と効率、記録の手番号とカードの位置</translation>
    </message>
    <message>
        <source>Memory aids</source>
        <translation>記憶のサポート</translation>
    </message>
    <message>
        <source>Discarded: it is out of the game.</source>
        <translation>捨て札です。もう使えません。</translation>
    </message>
    <message>
        <source>Try moves from here</source>
        <translation>ここから手をためす</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1手もどす</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>リプレイにもどる</translation>
    </message>
    <message>
        <source>Pick any card, to try a move with it. Nothing is saved.</source>
        <translation>カードを選んで手をためせます。何も保存されません。</translation>
    </message>
    <message>
        <source>No move has been tried.</source>
        <translation>まだ手をためしていません。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>出す</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨てる</translation>
    </message>
    <message>
        <source>To move</source>
        <extracomment>A badge on the player whose turn it is. Keep it very short.</extracomment>
        <translation>手番</translation>
    </message>
    <message>
        <source>The score: the top cards of the fireworks, added up.</source>
        <translation>得点：それぞれの花火の一番上の数字の合計です。</translation>
    </message>
    <message>
        <source>Pace: the discards that the team can afford.</source>
        <translation>ペース：チームがあと何枚捨てられるかです。</translation>
    </message>
    <message>
        <source>How far this firework has got ({suit}) is a secret.</source>
        <translation>この花火（{suit}）がどこまで進んだかはひみつです。</translation>
    </message>
    <message>
        <source>This firework is complete, up to the {card}.</source>
        <translation>この花火は{card}まで完成しています。</translation>
    </message>
    <message>
        <source>This firework needs the {card} next.</source>
        <translation>この花火に次に必要なのは{card}です。</translation>
    </message>
    <message>
        <source>Next on this firework: {cards}.</source>
        <extracomment>{cards} lists cards&apos; names with &quot;or&quot;.</extracomment>
        <translation>この花火の次のカード：{cards}</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <extracomment>How many clue tokens can be spent.</extracomment>
        <translation>ヒント：{count}</translation>
    </message>
    <message>
        <source>Fuses: {count}</source>
        <translation>導火線：{count}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck</source>
        <translation>
            <numerusform>山札はあと%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down</source>
        <translation>
            <numerusform>うら向きで%n枚出しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n turn(s) left</source>
        <translation>
            <numerusform>最後の1周：あと%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score} / {most}</source>
        <translation>得点 {score} / {most}</translation>
    </message>
    <message>
        <source>Best possible {score}</source>
        <translation>最高 {score}点</translation>
    </message>
    <message>
        <source>Pace {pace}</source>
        <extracomment>Pace is how many more discards the team can afford.</extracomment>
        <translation>ペース {pace}</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>{number}手目</translation>
    </message>
    <message>
        <source>Efficiency {now}, {needed} needed</source>
        <extracomment>Cards clued or played for each clue: so far, and as the rest of the game requires.</extracomment>
        <translation>効率 {now}（必要 {needed}）</translation>
    </message>
    <message>
        <source>Best possible: what the discards and the turns left still allow.</source>
        <translation>最高点：捨て札と残りの手数から、まだとれる点数。</translation>
    </message>
    <message>
        <source>The discards. Press to count them.</source>
        <translation>捨て札です。おすと枚数がわかります。</translation>
    </message>
    <message>
        <source>The deck is empty: one more turn each</source>
        <translation>山札がなくなりました。あと1回ずつです</translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>The heading over the cards that were discarded.</extracomment>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>A clue spends a token; a discard wins one back.</source>
        <translation>ヒントでトークンを1個使い、捨てると1個もどります。</translation>
    </message>
    <message>
        <source>Each mistake burns a fuse. The third ends the game.</source>
        <translation>ミスのたびに導火線が燃えます。3回でゲーム終了です。</translation>
    </message>
    <message>
        <source>First pick one of your own cards.</source>
        <translation>先に自分のカードを1枚選んでください。</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>カードをかくす</translation>
    </message>
    <message>
        <source>Choose a colour or a number.</source>
        <translation>色か数字を選びましょう。</translation>
    </message>
    <message>
        <source>Hint: play this card</source>
        <translation>お助け：これを出そう</translation>
    </message>
    <message>
        <source>Hint: discard this card</source>
        <translation>お助け：これを捨てよう</translation>
    </message>
    <message>
        <source>Hint: give this clue</source>
        <translation>お助け：このヒントを出そう</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Only you see this note</source>
        <translation>このメモは自分にしか見えません</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>メモを書く</translation>
    </message>
    <message>
        <source>See this hand as its owner knows it</source>
        <translation>この手札を持ち主の目線で見る</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>お助け</translation>
    </message>
    <message>
        <source>Move it left</source>
        <translation>左へ動かす</translation>
    </message>
    <message>
        <source>Move it right</source>
        <translation>右へ動かす</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>伝える</translation>
    </message>
    <message>
        <source>You may look, sort your cards and write notes.</source>
        <translation>見る、ならべかえる、メモを書くことができます。</translation>
    </message>
    <message>
        <source>Yours, to play or discard it. Someone else’s, to give a clue.</source>
        <translation>自分のカードなら出すか捨てる。ほかの人のならヒント。</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>カードを選びましょう</translation>
    </message>
    <message>
        <source>The last card of the deck</source>
        <translation>山札の最後の1枚</translation>
    </message>
    <message>
        <source>This card can only be played.</source>
        <translation>このカードは出すことしかできません。</translation>
    </message>
    <message>
        <source>You may play it without knowing what it is.</source>
        <translation>中身を知らないまま出せます。</translation>
    </message>
    <message>
        <source>This card can be</source>
        <translation>このカードの候補</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>自分のカード</translation>
    </message>
    <message>
        <source>Play it, or discard it?</source>
        <translation>出しますか？ 捨てますか？</translation>
    </message>
    <message>
        <source>A clue for {name}</source>
        <translation>{name}へのヒント</translation>
    </message>
    <message>
        <source>Tell {name} that, or choose another colour or number.</source>
        <translation>{name}に伝えるか、別の色や数字を選びましょう。</translation>
    </message>
    <message>
        <source>of {most} points</source>
        <translation>{most}点中</translation>
    </message>
    <message>
        <source>The fireworks stood at {height}.</source>
        <translation>花火は{height}まで上がっていました。</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>目標点を計算中…</translation>
    </message>
    <message>
        <source>The oracles are still playing this deal.</source>
        <translation>オラクルたちが、この配りをプレイ中です。</translation>
    </message>
    <message>
        <source>Par: {score}. Watch how</source>
        <translation>目標{score}点のお手本</translation>
    </message>
    <message>
        <source>What the strongest computer players make of this deal.</source>
        <translation>一番強いコンピューターが、この配りで遊んだ結果です。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>できごと</translation>
    </message>
    <message>
        <source>Since {name}’s last turn</source>
        <translation>{name}の前の番から</translation>
    </message>
    <message>
        <source>{number}. {move} (slot {slots})</source>
        <extracomment>Such as &quot;12. Ada plays the red 2 (slot 3)&quot;. {slots} may be several, such as &quot;1, 4&quot;.</extracomment>
        <translation>{number}. {move}（位置 {slots}）</translation>
    </message>
    <message>
        <source>Since the deal</source>
        <translation>配ってから</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>その前</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>1手もどる</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>カードを配りました</translation>
    </message>
    <message>
        <source>On a turn, do one of these</source>
        <translation>自分の番に、どれか1つ</translation>
    </message>
    <message>
        <source>The last copy, and still needed: do not lose it.</source>
        <translation>まだ必要な最後の1枚です。なくさないで。</translation>
    </message>
    <message>
        <source>No longer needed: safe to discard.</source>
        <translation>もういりません。捨ててもだいじょうぶ。</translation>
    </message>
    <message>
        <source>chop</source>
        <extracomment>A tiny label on the oldest card that has no clue, which is next to be discarded.</extracomment>
        <translation>捨て候補</translation>
    </message>
    <message>
        <source>newest</source>
        <extracomment>A tiny label on the card that was drawn last.</extracomment>
        <translation>最新</translation>
    </message>
    <message>
        <source>{name}’s {card}</source>
        <translation>{name}の{card}</translation>
    </message>
    <message>
        <source>One of {name}’s cards</source>
        <translation>{name}のカード</translation>
    </message>
    <message>
        <source>Told: {clues}</source>
        <extracomment>{clues} lists the colours and numbers that a card&apos;s owner was told about it.</extracomment>
        <translation>もらったヒント：{clues}</translation>
    </message>
    <message>
        <source>The clue “{clue}” points here.</source>
        <extracomment>{clue} is a colour or a number.</extracomment>
        <translation>ヒント「{clue}」はこのカードを指します。</translation>
    </message>
    <message>
        <source>The chop: the oldest card with no clue, and next to be discarded.</source>
        <translation>捨て候補：ヒントのない一番古いカードで、次に捨てられます。</translation>
    </message>
    <message>
        <source>The newest card with no clue.</source>
        <translation>ヒントのない一番新しいカードです。</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>メモ：{note}</translation>
    </message>
    <message>
        <source>Can be: {cards}</source>
        <translation>候補：{cards}</translation>
    </message>
    <message>
        <source>Possible colours: {colors}</source>
        <translation>色の候補：{colors}</translation>
    </message>
    <message>
        <source>Possible numbers: {ranks}</source>
        <translation>数字の候補：{ranks}</translation>
    </message>
    <message>
        <source>Can be {color}: {ranks}</source>
        <extracomment>Such as &quot;Can be red: 1, 2, 4&quot;.</extracomment>
        <translation>{color}なら：{ranks}</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Five colours: the usual game, and the one to start with.</source>
        <translation>5色のふつうのゲーム。はじめはこれがおすすめです。</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>10枚</translation>
    </message>
    <message>
        <source>Ten multicolour cards, with a colour clue of their own.</source>
        <translation>マルチカラーが10枚。専用の色ヒントがあります。</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>1枚ずつ</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number, with a colour clue of their own.</source>
        <translation>マルチカラーが各数字1枚ずつの5枚。専用の色ヒントがあります。</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>虹</translation>
    </message>
    <message>
        <source>Ten multicolour cards. Every colour clue touches them.</source>
        <translation>マルチカラーが10枚。どの色のヒントにも当てはまります。</translation>
    </message>
    <message>
        <source>Dark rainbow</source>
        <translation>ダーク虹</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number. Every colour clue touches them.</source>
        <translation>マルチカラーが各数字1枚ずつの5枚。どの色のヒントにも当てはまります。</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>1枚少なく</translation>
    </message>
    <message>
        <source>One extra</source>
        <translation>1枚多く</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <translation>空ヒント</translation>
    </message>
    <message>
        <source>A clue may touch no card</source>
        <translation>合うカードがないヒントも出せます</translation>
    </message>
    <message>
        <source>Deck plays</source>
        <translation>山札から出す</translation>
    </message>
    <message>
        <source>The last card in the deck may be played blind</source>
        <translation>山札の最後の1枚を見ないで出せます</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>オール・オア・ナッシング</translation>
    </message>
    <message>
        <source>No last round, and only a perfect score counts</source>
        <translation>最後の1周はなく、満点だけが勝ちです</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <translation>カード回し</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card</source>
        <translation>ヒントを出すと、ヒントのない一番右のカードが動きます</translation>
    </message>
    <message>
        <source>{minutes} min + {seconds} s</source>
        <extracomment>Minutes to start with, and seconds gained with each move.</extracomment>
        <translation>{minutes}分＋{seconds}秒</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>The game is lost if anyone’s time runs out</source>
        <translation>だれかの時間がなくなると負けです</translation>
    </message>
    <message>
        <source>More house rules</source>
        <translation>ほかのルール</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>手札の枚数</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>A sixth colour</source>
        <translation>6色目</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>Tell {name}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>{name}に伝える：{cards}</translation>
    </message>
    <message>
        <source>Play the last card of the deck</source>
        <translation>山札の最後の1枚を出す</translation>
    </message>
    <message>
        <source>Discard the last card of the deck</source>
        <translation>山札の最後のカードを捨てる</translation>
    </message>
    <message>
        <source>Play card {place}</source>
        <translation>{place}枚目を出す</translation>
    </message>
    <message>
        <source>Discard card {place}</source>
        <translation>{place}枚目を捨てる</translation>
    </message>
    <message>
        <source>Discarded: {cards}</source>
        <translation>捨て札：{cards}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: {card}</source>
        <translation>{name}の{place}枚目：{card}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: face down</source>
        <translation>{name}の{place}枚目：うら向き</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name}の番です。</translation>
    </message>
    <message>
        <source>As its owner knows it, without counting your cards.</source>
        <translation>持ち主の目線です。あなたのカードは数に入れていません。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>ヒントを出す</translation>
    </message>
    <message>
        <source>Spend a token. Show someone all their cards of one colour or number.</source>
        <translation>トークンを1個使い、1つの色か数字のカードを全部教えます。</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>カードを捨てる</translation>
    </message>
    <message>
        <source>Win a token back, and draw. Not while all 8 tokens are there.</source>
        <translation>トークンを1個もどし、1枚引きます。8個のときはだめ。</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>カードを出す</translation>
    </message>
    <message>
        <source>If it is next in its colour, it goes up. If not, a fuse burns. Draw.</source>
        <translation>次の数字なら成功、ちがえばミス。そのあと1枚引きます。</translation>
    </message>
    <message>
        <source>{gone} of {copies}</source>
        <translation>{gone} / {copies}</translation>
    </message>
    <message>
        <source>Discarded, of all the copies</source>
        <translation>捨てた枚数 / 全部の枚数</translation>
    </message>
    <message>
        <source>Reference card</source>
        <translation>早見表</translation>
    </message>
    <message>
        <source>By tradition, whoever wears the most colourful clothes.</source>
        <translation>一番カラフルな服の人から始めるのがお約束です。</translation>
    </message>
    <message>
        <source>Which variant?</source>
        <translation>どのバリアント？</translation>
    </message>
    <message>
        <source>Perfect games</source>
        <translation>満点の回数</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>得点のうつり変わり</translation>
    </message>
    <message numerus="yes">
        <source>On average {average} of {most} points, in %n game(s).</source>
        <translation>
            <numerusform>%nゲームの平均は、{most}点中{average}点です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Star: median</source>
        <extracomment>A chart&apos;s key: a star marks the median score.</extracomment>
        <translation>星：中央値</translation>
    </message>
    <message>
        <source>By number of players</source>
        <translation>人数別</translation>
    </message>
    <message>
        <source>Looking back: it was {name}’s turn</source>
        <translation>見返し中：{name}の番でした</translation>
    </message>
    <message>
        <source>Paused before {name}’s turn</source>
        <translation>{name}の番の前で一時停止中</translation>
    </message>
    <message>
        <source>{name}’s turn: play or discard a card</source>
        <translation>{name}の番：カードを出すか、捨てましょう</translation>
    </message>
    <message>
        <source>Your turn: play or discard a card</source>
        <translation>あなたの番：カードを出すか、捨てましょう</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue or play a card</source>
        <translation>{name}の番：ヒントかカードを出しましょう</translation>
    </message>
    <message>
        <source>Your turn: give a clue or play a card</source>
        <translation>あなたの番：ヒントかカードを出しましょう</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue</source>
        <translation>{name}の番：ヒントを出しましょう</translation>
    </message>
    <message>
        <source>Your turn: give a clue</source>
        <translation>あなたの番：ヒントを出しましょう</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue, play or discard</source>
        <translation>{name}の番：ヒント、出す、捨てるのどれか</translation>
    </message>
    <message>
        <source>Your turn: give a clue, play or discard</source>
        <translation>あなたの番：ヒント、出す、捨てる</translation>
    </message>
    <message>
        <source>No clue that may be given would touch a card.</source>
        <translation>カードに当たるヒントがありません。</translation>
    </message>
    <message>
        <source>{turn}  ·  The cards show what {name} took them to be</source>
        <translation>{turn}  ·  カードは{name}が思っていた中身です</translation>
    </message>
    <message>
        <source>A private look, out of turn.</source>
        <translation>自分の番ではありませんが、こっそり確認中。</translation>
    </message>
    <message>
        <source>No passing, no advice, and not a word about any hand, except by a clue.</source>
        <translation>パスも口出しもなし。手札のことはヒントでしか伝えられません。</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>見返す</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ゲームにもどる</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>multicolour</source>
        <translation>マルチ</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card&apos;s name, such as &quot;red 3&quot;. Sentences put their own article before it.</extracomment>
        <translation>赤の{rank}</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>黄の{rank}</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>緑の{rank}</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>青の{rank}</translation>
    </message>
    <message>
        <source>white {rank}</source>
        <translation>白の{rank}</translation>
    </message>
    <message>
        <source>multicolour {rank}</source>
        <translation>マルチの{rank}</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <extracomment>The name of a card of any other suit, such as &quot;dark pink 3&quot;.</extracomment>
        <translation>{suit}の{rank}</translation>
    </message>
    <message>
        <source>START</source>
        <extracomment>In place of a card&apos;s number: it begins a firework.</extracomment>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Horrible</source>
        <translation>ざんねん</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>いまひとつ</translation>
    </message>
    <message>
        <source>Honorable</source>
        <translation>なかなか</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>おみごと</translation>
    </message>
    <message>
        <source>Extraordinary</source>
        <translation>すばらしい</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>伝説級</translation>
    </message>
    <message>
        <source>Divine</source>
        <translation>神わざ</translation>
    </message>
    <message>
        <source>Boom! The third mistake ended the show.</source>
        <translation>ドカーン！3回目のミスで花火大会はおしまいです。</translation>
    </message>
    <message>
        <source>Every firework is complete!</source>
        <translation>花火が全部完成しました！</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>最後の1周が終わりました。</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>ゲームをあきらめました。</translation>
    </message>
    <message>
        <source>No more cards could be played.</source>
        <translation>もう出せるカードがありません。</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>時間切れです。</translation>
    </message>
    <message>
        <source>A perfect show is out of reach.</source>
        <translation>もう満点にはできません。</translation>
    </message>
    <message>
        <source>Moo</source>
        <extracomment>What a cow, a pig and a duck say. They stand in for a clue&apos;s colour or number.</extracomment>
        <translation>モー</translation>
    </message>
    <message>
        <source>Oink</source>
        <translation>ブー</translation>
    </message>
    <message>
        <source>Quack</source>
        <translation>ガー</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>“{clue}”, with no card</source>
        <extracomment>A clue that by the rules touches nothing. {clue} is a colour or a number.</extracomment>
        <translation>「{clue}」（カードなし）</translation>
    </message>
    <message numerus="yes">
        <source>%n odd card(s)</source>
        <translation>
            <numerusform>奇数が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n even card(s)</source>
        <translation>
            <numerusform>偶数が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or lower</source>
        <translation>
            <numerusform>{rank}以下が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or higher</source>
        <translation>
            <numerusform>{rank}以上が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank}</source>
        <extracomment>A number clue: the cards show the number {rank}.</extracomment>
        <translation>
            <numerusform>「{rank}」が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red card(s)</source>
        <translation>
            <numerusform>赤が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow card(s)</source>
        <translation>
            <numerusform>黄が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n green card(s)</source>
        <translation>
            <numerusform>緑が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue card(s)</source>
        <translation>
            <numerusform>青が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white card(s)</source>
        <translation>
            <numerusform>白が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n multicolour card(s)</source>
        <translation>
            <numerusform>マルチが%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple card(s)</source>
        <translation>
            <numerusform>むらさきが%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n teal card(s)</source>
        <translation>
            <numerusform>青緑が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black card(s)</source>
        <translation>
            <numerusform>黒が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pink card(s)</source>
        <translation>
            <numerusform>ピンクが%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brown card(s)</source>
        <translation>
            <numerusform>茶色が%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orange card(s)</source>
        <translation>
            <numerusform>オレンジが%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{sound}” at %n card(s)</source>
        <extracomment>{sound} is &quot;Moo&quot;, &quot;Oink&quot; or &quot;Quack&quot;, said while pointing at the cards.</extracomment>
        <translation>
            <numerusform>%n枚に「{sound}」</numerusform>
        </translation>
    </message>
    <message>
        <source>{giver} tells {receiver}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>{giver}から{receiver}へ：{cards}</translation>
    </message>
    <message>
        <source>{name} plays a card face down</source>
        <translation>{name}がカードをうら向きで出しました</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins half a clue token</source>
        <translation>{name}が{card}を出し、トークンが半分もどりました</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins a clue token</source>
        <translation>{name}が{card}を出し、トークンがもどりました</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name}が{card}を出しました</translation>
    </message>
    <message>
        <source>{name} tries the {card}: it does not fit</source>
        <translation>{name}が出した{card}は合いませんでした</translation>
    </message>
    <message>
        <source>{name} discards the {card}</source>
        <translation>{name}が{card}を捨てました</translation>
    </message>
    <message>
        <source>{name} draws</source>
        <translation>{name}が1枚引きました</translation>
    </message>
    <message>
        <source>{name} draws the {card}</source>
        <translation>{name}が{card}を引きました</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). {ending}</source>
        <translation>
            <numerusform>%n点。{ending}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down, {name} to move</source>
        <translation>
            <numerusform>うら向きで%n枚、{name}の番</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) so far, {name} to move</source>
        <translation>
            <numerusform>ここまで%n点、{name}の番</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {summary}</source>
        <translation>{round}周目：{summary}</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>最高得点</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>ふつうのゲーム</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>In brackets: only with undo, hints or a repeated deal.</source>
        <translation>かっこ内は、待った、お助け、同じ配りを使った記録です。</translation>
    </message>
    <message>
        <source>{name}’s clock at the start of this turn: {time}</source>
        <translation>この番の始めの{name}の持ち時間：{time}</translation>
    </message>
    <message>
        <source>The hanab.live link is damaged or cut short. Copy it again.</source>
        <translation>hanab.liveのリンクがこわれているか、切れています。もう一度コピーしてください。</translation>
    </message>
    <message>
        <source>This hanab.live link does not hold its game, and Tabletop never goes online. Type /copy in the replay’s chat to get one that does.</source>
        <translation>このリンクにはゲームが入っておらず、Tabletopはネットにつなぎません。リプレイのチャットで/copyと入力すると、使えるリンクができます。</translation>
    </message>
    <message>
        <source>The link is longer than the limit of {limit} characters.</source>
        <translation>リンクが上限の{limit}文字をこえています。</translation>
    </message>
    <message>
        <source>A link cannot hold this game’s house rules. Save it as a hanab.live file instead.</source>
        <translation>このゲームのハウスルールはリンクに入りません。hanab.liveのファイルとして保存してください。</translation>
    </message>
    <message>
        <source>There is no variant {name}. Did you mean {near}?</source>
        <translation>{name}というバリアントはありません。{near}のことですか？</translation>
    </message>
    <message>
        <source>There is no variant {name}.</source>
        <translation>{name}というバリアントはありません。</translation>
    </message>
    <message>
        <source>There is no variant number {number}.</source>
        <translation>{number}番のバリアントはありません。</translation>
    </message>
</context>
<context>
    <name>hanabi keys</name>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open the curtain, or give the clue</source>
        <translation>カーテンを開く／ヒントを伝える</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>カードをかくす</translation>
    </message>
    <message>
        <source>Pick one of your cards; at the curtain, a player</source>
        <translation>自分のカードを選ぶ（カーテンでは人を選ぶ）</translation>
    </message>
    <message>
        <source>Pick any card</source>
        <translation>どのカードでも選ぶ</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Shift+← →</translation>
    </message>
    <message>
        <source>Move your card</source>
        <translation>自分のカードを動かす</translation>
    </message>
    <message>
        <source>Play the picked card; pause a table of computers</source>
        <translation>選んだカードを出す／コンピューター同士なら一時停止</translation>
    </message>
    <message>
        <source>Discard the picked card</source>
        <translation>選んだカードを捨てる</translation>
    </message>
    <message>
        <source>Choose a player for a clue</source>
        <translation>ヒントの相手を選ぶ</translation>
    </message>
    <message>
        <source>Choose the clue’s colour</source>
        <translation>ヒントの色を選ぶ</translation>
    </message>
    <message>
        <source>In variants: purple, teal, black, pink, brown, orange</source>
        <translation>バリアントの色：むらさき、青緑、黒、ピンク、茶色、オレンジ</translation>
    </message>
    <message>
        <source>Choose the clue’s number</source>
        <translation>ヒントの数字を選ぶ</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>選ぶのをやめる</translation>
    </message>
    <message>
        <source>See the picked hand as its owner knows it</source>
        <translation>選んだ手札を持ち主の目線で見る</translation>
    </message>
    <message>
        <source>Write a note on the picked card</source>
        <translation>選んだカードにメモを書く</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>お助けを使う</translation>
    </message>
    <message>
        <source>Look back through earlier turns</source>
        <translation>前の場面を見返す</translation>
    </message>
    <message>
        <source>In a replay, try other moves</source>
        <translation>リプレイで別の手をためす</translation>
    </message>
    <message>
        <source>The reference card</source>
        <translation>早見表</translation>
    </message>
    <message>
        <source>Playing with Partner</source>
        <translation>パートナーとの遊び方</translation>
    </message>
</context>
<context>
    <name>hanabi lesson</name>
    <message>
        <source>Fox</source>
        <extracomment>The names of the two players in the tutorial. The first is the learner.</extracomment>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Let’s put on a firework show together! We build each colour here, in order: 1, 2, 3, 4, 5.</source>
        <translation>いっしょに花火大会を開きましょう！ここに色ごとに、1、2、3、4、5の順でならべます。</translation>
    </message>
    <message>
        <source>I am Owl. You can see my cards, but I cannot.</source>
        <translation>わたしはフクロウ。このカードは、あなたには見えて、わたしには見えません。</translation>
    </message>
    <message>
        <source>You are Fox, and you cannot see yours! So we give clues.</source>
        <translation>あなたはキツネ。あなたも自分のカードは見えません！だからヒントを出し合います。</translation>
    </message>
    <message>
        <source>I go first, with a clue for you. Watch your cards.</source>
        <translation>まずはわたしからヒントを出します。自分のカードを見ていてね。</translation>
    </message>
    <message>
        <source>This card is a 1, and every firework starts with a 1. Pick it.</source>
        <translation>このカードは1です。花火はどれも1から始まります。選んでみましょう。</translation>
    </message>
    <message>
        <source>Now play it.</source>
        <translation>では、出しましょう。</translation>
    </message>
    <message>
        <source>Up it goes: one point! Blue needs a 2 next. You drew a card.</source>
        <translation>上がりました、1点です！青の次は2。あなたは1枚引きました。</translation>
    </message>
    <message>
        <source>I know nothing about my cards, but I shall try one…</source>
        <translation>自分のカードのことは何も知りませんが、1枚出してみます…</translation>
    </message>
    <message>
        <source>Oops! A green 3 does not fit yet, so the fuse burnt shorter. Three mistakes, and the show blows up.</source>
        <translation>しまった！緑の3はまだ早いので、導火線が短くなりました。3回ミスすると、ばくはつです。</translation>
    </message>
    <message>
        <source>I need your help. My red 1 would fit. Pick it.</source>
        <translation>助けてください。わたしの赤の1なら出せます。選んでみましょう。</translation>
    </message>
    <message>
        <source>A clue names one colour or one number, and points at all the cards that match. Tell me “red”.</source>
        <translation>ヒントは色か数字を1つ。合うカードを全部教えます。「赤」と伝えましょう。</translation>
    </message>
    <message>
        <source>Thank you! Now I know what to play.</source>
        <translation>ありがとう！どれを出せばいいかわかりました。</translation>
    </message>
    <message>
        <source>Two points! But each clue spends one of these eight tokens.</source>
        <translation>これで2点！でもヒントを出すたびに、この8個のトークンが1個へります。</translation>
    </message>
    <message>
        <source>Discarding a card wins a token back. Pick your oldest card: I gave it no clue.</source>
        <translation>カードを捨てると、トークンが1個もどります。ヒントのない、一番古いカードを選びましょう。</translation>
    </message>
    <message>
        <source>Discard it.</source>
        <translation>捨てましょう。</translation>
    </message>
    <message>
        <source>Discards are gone for good. Most cards have a twin, but each 5 is the only one.</source>
        <translation>捨てたカードはもどりません。たいていは同じカードがほかにもありますが、5は1枚ずつだけです。</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card in the fireworks is a point. Can you get all 25?</source>
        <translation>山札がなくなったら、あと1回ずつで終わり。花火のカード1枚が1点です。25点取れるかな？</translation>
    </message>
    <message>
        <source>With friends at this screen, look away when it is not your turn. A chime tells you when you may look again.</source>
        <translation>友だちとこの画面で遊ぶときは、自分の番以外はよそを向きましょう。チャイムが鳴ったら見てもいい合図です。</translation>
    </message>
</context>
<context>
    <name>hanabi partner</name>
    <message>
        <source>Playing with Partner</source>
        <extracomment>Partner is the name of a computer player.</extracomment>
        <translation>パートナーとの遊び方</translation>
    </message>
    <message>
        <source>Discard your chop</source>
        <translation>捨てるのは「捨て候補」</translation>
    </message>
    <message>
        <source>Your chop is your oldest card that no clue has touched. When you discard, take a card that you know is useless, or else the chop. Partner counts on that.</source>
        <translation>捨て候補（チョップ）は、ヒントをもらっていない一番古いカードです。捨てるときは、いらないとわかっているカードを、それがなければ捨て候補を選びましょう。パートナーもそのつもりでいます。</translation>
    </message>
    <message>
        <source>Age goes by when a card was drawn, however you sort your hand. So each hand’s chop and newest card without a clue are marked.</source>
        <translation>古さは、ならべ方ではなく引いた順で決まります。そのため、捨て候補と、ヒントのない一番新しいカードには印がつきます。</translation>
    </message>
    <message>
        <source>Until someone has discarded a chop, give every good clue that there is first.</source>
        <translation>だれかが捨て候補を捨てるまでは、よいヒントを先に全部出しましょう。</translation>
    </message>
    <message>
        <source>A clue usually means “play”</source>
        <translation>ヒントはふつう「出して」の意味</translation>
    </message>
    <message>
        <source>Each clue is about one card: the chop if it touches the chop, or else the newest card that it touches for the first time. Play that card: now, or once the clued cards below it are down. Keep the other cards that it touched.</source>
        <translation>ヒントの主役は1枚です。捨て候補に当たればそれ、当たらなければ、はじめてヒントがついた中で一番新しいカードです。そのカードを今すぐ、またはヒントつきの手前の数字が出てから出しましょう。いっしょに当たったカードは残します。</translation>
    </message>
    <message>
        <source>On the chop it can mean “keep”</source>
        <translation>捨て候補へのヒントは「残して」かも</translation>
    </message>
    <message>
        <source>If the chop could be a last copy, or the clue is “2”, just keep the card. Save Partner’s chop in the same way, before it is discarded.</source>
        <translation>捨て候補が最後の1枚かもしれないときや、ヒントが「2」のときは、出さずに残します。パートナーの捨て候補も、捨てられる前に同じように守りましょう。</translation>
    </message>
    <message>
        <source>A 5 is saved with “5”, and a 2 with “2” unless its twin is in sight. Away from the chop, these clues mean “play” like any other.</source>
        <translation>5は「5」で守ります。2は、同じカードが見えていなければ「2」で守ります。捨て候補以外では、ほかのヒントと同じく「出して」の意味です。</translation>
    </message>
    <message>
        <source>Touch only what is needed</source>
        <translation>ヒントは必要なカードだけに</translation>
    </message>
    <message>
        <source>Partner expects every clued card to be played in the end. So do not touch a useless card, or the twin of a card that has a clue already.</source>
        <translation>パートナーは、ヒントつきのカードはいつか全部出すものと考えます。いらないカードや、すでにヒントがついたものと同じカードには当てないようにしましょう。</translation>
    </message>
    <message>
        <source>A clue that touches only clued cards asks for the newest of them. But if a clue proves that a clued card fits, or that a card about to be played does not, it means only that.</source>
        <translation>ヒントつきのカードだけに当たるヒントは、その中で一番新しいものを出してという意味です。ただし、ヒントつきのカードが出せる、または出そうとしているカードが合わないとはっきりするヒントは、それだけの意味です。</translation>
    </message>
    <message>
        <source>With three or more: prompts and finesses</source>
        <translation>3人以上なら：プロンプトとフィネス</translation>
    </message>
    <message>
        <source>A clue may ask for a card that is one too high. Then a third player holds the missing card. If you see it in nobody else’s hand, that is you: play your newest clued card that could be it (a prompt), or else your newest card without a clue (a finesse).</source>
        <translation>1つ先の数字のカードを出すようにヒントが出ることがあります。そのときは、間のカードを3人目のだれかが持っています。ほかの人の手札に見えなければ、それはあなたです。それらしいヒントつきの一番新しいカードを出し（プロンプト）、なければヒントのない一番新しいカードを出しましょう（フィネス）。</translation>
    </message>
    <message>
        <source>Partner also understands double, reverse and self-finesses, so it may wait a round before it plays. It never gives them.</source>
        <translation>パートナーはダブル、リバース、セルフのフィネスも分かるので、1周待ってから出すことがあります。自分からは使いません。</translation>
    </message>
    <message>
        <source>When there is nothing to say</source>
        <translation>伝えることがないとき</translation>
    </message>
    <message>
        <source>With all 8 tokens, with only clued cards, or when the deck is about to run out, Partner may give a clue just to pass. It picks one that cannot be taken for “play”, if there is one.</source>
        <translation>トークンが8個あるとき、手札が全部ヒントつきのとき、山札がなくなりそうなときは、パスの代わりにヒントを出すことがあります。できるだけ「出して」に見えないものを選びます。</translation>
    </message>
    <message>
        <source>It bends these rules only to stop a misplay, or to save a last copy in a way that you may not expect.</source>
        <translation>この約束を破るのは、ミスを止めるときと、最後の1枚を思いがけない方法で守るときだけです。</translation>
    </message>
    <message>
        <source>Slips are forgiven</source>
        <translation>まちがえてもだいじょうぶ</translation>
    </message>
    <message>
        <source>If you play your own way, Partner notices, takes your clues at their word and tells you more. On the last fuse it plays only what is certain. When in doubt, press Hint to see what it would do in your seat, and why.</source>
        <translation>自分流で遊んでも、パートナーはそれに気づいて、ヒントを言葉どおりに受け取り、多めに教えてくれます。導火線が残り1つなら、確実なカードしか出しません。まよったら「お助け」をおすと、パートナーならどうするかと、その理由がわかります。</translation>
    </message>
    <message>
        <source>It then plays a card that you point at if that is likely to fit. On its last turn it may guess.</source>
        <translation>そのときは、指されたカードが出せそうなら出します。最後の番では、かんで出すこともあります。</translation>
    </message>
    <message>
        <source>In Duck, Cow &amp; Pig and the Blind and Mute variants, clues are only signals. There Partner plays a card that you signal even on the last fuse.</source>
        <extracomment>Duck, Cow &amp; Pig, Blind and Mute are names of variants, and stay in English.</extracomment>
        <translation>Duck、Cow &amp; Pig、Blind、Muteでは、ヒントはただの合図です。パートナーは、導火線が残り1つでも、合図されたカードを出します。</translation>
    </message>
    <message>
        <source>Club knows more</source>
        <translation>クラブはもっと知っています</translation>
    </message>
    <message>
        <source>Partner plays level 1 of the H-Group’s conventions. Club plays levels 1 to 5 and bluffs: it gives every kind of finesse, and moves a chop with trash or with a 5. Choose it only if you know those too.</source>
        <translation>パートナーはH-Groupの約束ごとのレベル1で遊びます。クラブはレベル1から5とブラフを使います。あらゆるフィネスを出し、いらないカードや5で捨て候補をずらします。それを知っている人だけ選んでください。</translation>
    </message>
</context>
<context>
    <name>hanabi rules</name>
    <message>
        <source>Put on a show, together</source>
        <translation>みんなで花火大会</translation>
    </message>
    <message>
        <source>Build one firework in each colour by playing its cards in order, from 1 to 5. You all win or lose as one team.</source>
        <translation>色ごとにカードを1から5まで順に出して、花火を作ります。勝つのも負けるのも、みんないっしょです。</translation>
    </message>
    <message>
        <source>Each colour has three 1s, two 2s, two 3s, two 4s, and only one 5.</source>
        <translation>どの色も、1は3枚、2と3と4は2枚ずつ、5は1枚だけです。</translation>
    </message>
    <message>
        <source>You never see your own cards</source>
        <translation>自分のカードは見えません</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So when it is your turn, the others look away. A chime tells them when they may look again.</source>
        <translation>でも、ほかの人のカードは見えます。だから自分の番には、ほかの人によそを向いてもらいます。チャイムが鳴ったら見てもいい合図です。</translation>
    </message>
    <message>
        <source>On your turn do exactly one thing: give a clue, play a card, or discard a card. Nobody may pass, give advice, or talk about a hand.</source>
        <translation>自分の番には「ヒントを出す」「カードを出す」「カードを捨てる」のどれか1つをします。パスや口出し、手札の話はできません。</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>ヒントを出す</translation>
    </message>
    <message>
        <source>Spend one of the 8 blue tokens, and tell someone one colour or one number. The clue points at all their cards that match, and there must be at least one.</source>
        <translation>8個ある青いトークンを1個使って、だれかに色か数字を1つ伝えます。ヒントは、その人の合うカードを全部指します。合うカードが1枚もないヒントは出せません。</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>カードを出す</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins that firework. A 5 also wins back a clue token. Then you draw a card.</source>
        <translation>その色の次の数字なら、花火に加わります。5を出すとトークンも1個もどります。そのあと1枚引きます。</translation>
    </message>
    <message>
        <source>If it does not fit, it is discarded and the fuse burns shorter. The third mistake is an explosion: the game is lost, with 0 points.</source>
        <translation>合わないカードは捨て札になり、導火線が短くなります。3回目のミスでばくはつして、0点で負けです。</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>カードを捨てる</translation>
    </message>
    <message>
        <source>The card is gone for good, a clue token comes back, and you draw. You cannot discard while all 8 tokens are there.</source>
        <translation>そのカードはもう使えません。トークンが1個もどり、1枚引きます。トークンが8個あるときは捨てられません。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>ゲームの終わり</translation>
    </message>
    <message>
        <source>The game ends at once when every firework is complete. Otherwise, when the last card is drawn, everyone has one more turn, the player who drew it too.</source>
        <translation>花火が全部完成したら、すぐに終わりです。その前に山札の最後の1枚を引いたら、引いた人もふくめて、あと1回ずつで終わりです。</translation>
    </message>
    <message>
        <source>Add up the top cards. Up to 5 is horrible, 10 poor, 15 honorable, 20 excellent and 24 extraordinary. From 25 it is legendary, and 30 is divine.</source>
        <translation>一番上の数字を合計します。5点までは「ざんねん」、10点まで「いまひとつ」、15点まで「なかなか」、20点まで「おみごと」、24点まで「すばらしい」。25点からは「伝説級」、30点は「神わざ」です。</translation>
    </message>
    <message>
        <source>Marks that help you remember</source>
        <translation>覚えるための印</translation>
    </message>
    <message>
        <source>Round chips are the clues that a card was given. Your own cards show the colours and numbers that they can still be. A warning sign marks the last copy of a card that is still needed, and a bin marks one that is not.</source>
        <translation>丸いチップは、そのカードがもらったヒントです。自分のカードには、色と数字の候補が出ます。注意マークはまだ必要な最後の1枚、ごみ箱マークはもういらないカードです。</translation>
    </message>
    <message>
        <source>New cards enter on the left, and you may drag your own into any order. Each aid can be turned off in the settings.</source>
        <translation>新しいカードは左に入ります。自分のカードはドラッグでならべかえられます。サポートは設定で1つずつオフにできます。</translation>
    </message>
    <message>
        <source>Harder games, and house rules</source>
        <translation>むずかしいゲームとハウスルール</translation>
    </message>
    <message>
        <source>A sixth, multicolour firework has ten cards, or just one of each number. It has a colour clue of its own, or, as a rainbow, every colour clue touches it.</source>
        <translation>6色目のマルチカラーの花火は、10枚か、各数字1枚ずつです。専用の色ヒントを使うか、「虹」としてどの色のヒントにも当てはまるようにします。</translation>
    </message>
    <message>
        <source>Hands hold 5 cards; 4 with four or five players, and 3 with six. House rules can add or take away a card, allow clues that touch nothing, and let you play the deck’s last card blind, which also starts the last round.</source>
        <translation>手札は5枚です。4〜5人なら4枚、6人なら3枚です。ハウスルールでは、手札を1枚ふやしたりへらしたり、どのカードにも当たらないヒントを出したり、山札の最後の1枚を見ずに出したりできます。それも最後の1周の合図になります。</translation>
    </message>
    <message>
        <source>“More variants” at set-up has over 2,000 further games. A card at the table then says what is special.</source>
        <translation>準備画面の「ほかのバリアント」には、2000以上の遊び方があります。特別なルールは、テーブルのカードに出ます。</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So show your screen to nobody.</source>
        <translation>ほかの人の手札は見えます。画面はだれにも見せないでください。</translation>
    </message>
    <message>
        <source>New cards enter on the left. Pick one of yours to move it, or any card to write a note on it.</source>
        <translation>新しいカードは左に入ります。自分のカードは選んで動かせます。どのカードにもメモを書けます。</translation>
    </message>
</context>
<context>
    <name>hanabi suits</name>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>レインボー</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>茶色</translation>
    </message>
    <message>
        <source>omni</source>
        <translation>オムニ</translation>
    </message>
    <message>
        <source>null</source>
        <translation>ヌル</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <translation>どろレインボー</translation>
    </message>
    <message>
        <source>light pink</source>
        <translation>うすピンク</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>プリズム</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <translation>ダークレインボー</translation>
    </message>
    <message>
        <source>dark pink</source>
        <translation>ダークピンク</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>dark brown</source>
        <translation>こげ茶</translation>
    </message>
    <message>
        <source>dark omni</source>
        <translation>ダークオムニ</translation>
    </message>
    <message>
        <source>dark null</source>
        <translation>ダークヌル</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <translation>ココアレインボー</translation>
    </message>
    <message>
        <source>grey pink</source>
        <translation>グレーピンク</translation>
    </message>
    <message>
        <source>dark prism</source>
        <translation>ダークプリズム</translation>
    </message>
    <message>
        <source>dark orange</source>
        <translation>ダークオレンジ</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>トマト</translation>
    </message>
    <message>
        <source>mahogany</source>
        <translation>マホガニー</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>にんじん</translation>
    </message>
    <message>
        <source>emerald</source>
        <translation>エメラルド</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>オリーブ</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>アイス</translation>
    </message>
    <message>
        <source>aqua</source>
        <translation>アクア</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>空色</translation>
    </message>
    <message>
        <source>berry</source>
        <translation>ベリー</translation>
    </message>
    <message>
        <source>navy</source>
        <translation>ネイビー</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>オーシャン</translation>
    </message>
    <message>
        <source>ruby</source>
        <translation>ルビー</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>こはく</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>モス</translation>
    </message>
    <message>
        <source>denim</source>
        <translation>デニム</translation>
    </message>
    <message>
        <source>plum</source>
        <translation>プラム</translation>
    </message>
    <message>
        <source>taupe</source>
        <translation>トープ</translation>
    </message>
    <message>
        <source>tangerine</source>
        <translation>みかん</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>すみれ</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>ひすい</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>ライム</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>シアン</translation>
    </message>
    <message>
        <source>indigo</source>
        <translation>インディゴ</translation>
    </message>
    <message>
        <source>cardinal</source>
        <translation>カーディナル</translation>
    </message>
    <message>
        <source>maroon</source>
        <translation>えんじ</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>ベージュ</translation>
    </message>
    <message>
        <source>cobalt</source>
        <translation>コバルト</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>ピーチ</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>ジャングル</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金色</translation>
    </message>
</context>
<context>
    <name>hat</name>
    <message>
        <source>Sparkler</source>
        <extracomment>The five bombs are named after fireworks, from small to large.</extracomment>
        <translation>線香花火</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>爆竹</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット花火</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>打ち上げ花火</translation>
    </message>
    <message>
        <source>Grand finale</source>
        <translation>スターマイン</translation>
    </message>
    <message>
        <source>The first {count} entries are not positions; giving up.</source>
        <translation>最初の{count}件が局面ではないため、中止します。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}の{line}行目：{cause}</translation>
    </message>
    <message>
        <source>The file holds no position.</source>
        <translation>ファイルに局面がありません。</translation>
    </message>
    <message>
        <source>The positions cannot be read: {cause}.</source>
        <translation>局面を読めません：{cause}。</translation>
    </message>
    <message>
        <source>The limit is {limit} MB. Solve these positions in parts.</source>
        <translation>上限は{limit} MBです。局面を分けて解いてください。</translation>
    </message>
    <message numerus="yes">
        <source>The deck has only %n such card(s), and this is one too many.</source>
        <translation>
            <numerusform>このカードは全部で%n枚しかないので、1枚多すぎます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({card}, {face}): {cause}</source>
        <translation>{row}段目の{slot}枚目（{card}、{face}）：{cause}</translation>
    </message>
    <message>
        <source>With the copy on the firework, this is one too many.</source>
        <translation>花火にある分を合わせると、1枚多すぎます。</translation>
    </message>
    <message>
        <source>It is already played, so it should be marked as trash.</source>
        <translation>もう場に出ているので、不要の印がつくはずです。</translation>
    </message>
    <message>
        <source>A 5 that is still needed should be marked as critical.</source>
        <translation>まだ必要な5には、重要の印がつくはずです。</translation>
    </message>
    <message>
        <source>It is marked as critical, but another copy is in view.</source>
        <translation>重要の印がありますが、同じカードがほかに見えています。</translation>
    </message>
    <message>
        <source>It is marked as trash, but another copy is not.</source>
        <translation>不要の印がありますが、もう1枚にはありません。</translation>
    </message>
    <message>
        <source>It is marked as trash, but it can still be played.</source>
        <translation>不要の印がありますが、まだ出せるカードです。</translation>
    </message>
    <message>
        <source>Another copy already has a blue border.</source>
        <translation>同じカードに、すでに青枠がついています。</translation>
    </message>
    <message>
        <source>It has a blue border, but it is not playable.</source>
        <translation>青枠がありますが、出せないカードです。</translation>
    </message>
    <message>
        <source>It has a white border, but it is not critical.</source>
        <translation>白枠がありますが、重要カードではありません。</translation>
    </message>
    <message>
        <source>It has a red border, but it is not trash.</source>
        <translation>赤枠がありますが、不要カードではありません。</translation>
    </message>
    <message>
        <source>A hand has at most two borders.</source>
        <translation>枠は1人の手札に2つまでです。</translation>
    </message>
    <message>
        <source>This hand is all one colour or all one rank.</source>
        <translation>この手札は、全部同じ色か全部同じ数字です。</translation>
    </message>
    <message>
        <source>No blue borders</source>
        <translation>青枠なし</translation>
    </message>
    <message>
        <source>Blue borders in one row</source>
        <translation>青枠が1つの段に</translation>
    </message>
    <message>
        <source>Blue borders in several rows</source>
        <translation>青枠が複数の段に</translation>
    </message>
    <message>
        <source>P1: a critical card</source>
        <translation>P1：重要カード</translation>
    </message>
    <message>
        <source>P2: a pair above 1</source>
        <translation>P2：2以上のペア</translation>
    </message>
    <message>
        <source>P3: a pair of 1s</source>
        <translation>P3：1のペア</translation>
    </message>
    <message>
        <source>P4: the lowest rank</source>
        <translation>P4：最小の数字</translation>
    </message>
    <message>
        <source>D1: one of a pair</source>
        <translation>D1：ペアの片方</translation>
    </message>
    <message>
        <source>D2: trash first</source>
        <translation>D2：不要が先</translation>
    </message>
    <message>
        <source>D3: a save</source>
        <translation>D3：キープ</translation>
    </message>
    <message>
        <source>D4: trash last</source>
        <translation>D4：不要は最後</translation>
    </message>
    <message>
        <source>C: nothing to tell</source>
        <translation>C：指示なし</translation>
    </message>
    <message>
        <source>Slot 1’s number</source>
        <translation>1枚目の数字</translation>
    </message>
    <message>
        <source>Slot 1’s colour</source>
        <translation>1枚目の色</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>ほかの数字</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>ほかの色</translation>
    </message>
    <message>
        <source>Any clue to row 4</source>
        <translation>4段目へのヒント</translation>
    </message>
    <message>
        <source>Respond order</source>
        <translation>応答順</translation>
    </message>
    <message>
        <source>Count the blue borders and line the players up.</source>
        <translation>青枠を数えて、プレイヤーをならべます。</translation>
    </message>
    <message>
        <source>Play priority</source>
        <translation>出す優先順位</translation>
    </message>
    <message>
        <source>Several cards look playable. Which one is it?</source>
        <translation>出せそうなカードが何枚も。正解はどれ？</translation>
    </message>
    <message>
        <source>Discard or save</source>
        <translation>捨てるかキープか</translation>
    </message>
    <message>
        <source>Nothing plays. What is the hand told instead?</source>
        <translation>出せるカードがないとき、指示は何？</translation>
    </message>
    <message>
        <source>Sum to clue</source>
        <translation>合計からヒントへ</translation>
    </message>
    <message>
        <source>Turn a sum into the right card and flare.</source>
        <translation>合計から、正しいカードと炎を選びます。</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解読</translation>
    </message>
    <message>
        <source>Your hand is hidden. What did the clue tell you?</source>
        <translation>自分の手札は見えません。ヒントの意味は？</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is playable.</source>
        <extracomment>{rules} names the rules that do not apply, such as &quot;P1, P2&quot;. A free card has no border.</extracomment>
        <translation>{rules}は×：枠なしで出せるカードなし。</translation>
    </message>
    <message>
        <source>Not {rules}: no playable card is critical.</source>
        <translation>{rules}は×：出せる重要カードなし。</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair above 1.</source>
        <translation>{rules}は×：出せる2以上のペアなし。</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair of 1s.</source>
        <translation>{rules}は×：出せる1のペアなし。</translation>
    </message>
    <message>
        <source>Not {rules}: no pair that is still needed.</source>
        <translation>{rules}は×：まだ必要なペアなし。</translation>
    </message>
    <message>
        <source>Not {rules}: the hand has a red border.</source>
        <translation>{rules}は×：手札に赤枠あり。</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is trash.</source>
        <translation>{rules}は×：枠なしの不要カードなし。</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is critical.</source>
        <translation>{rules}は×：枠なしの重要カードなし。</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable critical card.</source>
        <translation>{card}は、出せる重要カードの中で一番左です。</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds both copies.</source>
        <translation>{card}は出せて、2枚とも手札にあります。</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds more than one.</source>
        <translation>{card}は出せて、手札に2枚以上あります。</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable card of the lowest rank.</source>
        <translation>{card}は、出せる最小の数字の中で一番左です。</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the left copy of a pair.</source>
        <translation>出せるカードはなく、{card}はペアの左側です。</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the rightmost trash.</source>
        <translation>出せるカードはなく、{card}は一番右の不要カードです。</translation>
    </message>
    <message>
        <source>The {card} is the rightmost critical card without a border.</source>
        <translation>{card}は、枠なしの重要カードの中で一番右です。</translation>
    </message>
    <message>
        <source>With nothing to save, the {card} goes as the rightmost trash.</source>
        <translation>キープするものがないので、一番右の不要カード、{card}を捨てます。</translation>
    </message>
    <message>
        <source>No free card can be played, discarded or saved.</source>
        <translation>枠なしのカードに、出す・捨てる・キープできるものがありません。</translation>
    </message>
    <message>
        <source>{value} means the number of slot 1 in row {row}.</source>
        <translation>{value}は、{row}段目の1枚目の数字です。</translation>
    </message>
    <message>
        <source>{value} means the colour of slot 1 in row {row}.</source>
        <translation>{value}は、{row}段目の1枚目の色です。</translation>
    </message>
    <message>
        <source>{value} means a number in row {row}, not slot 1’s.</source>
        <translation>{value}は、{row}段目の1枚目とはちがう数字です。</translation>
    </message>
    <message>
        <source>{value} means a colour in row {row}, not slot 1’s.</source>
        <translation>{value}は、{row}段目の1枚目とはちがう色です。</translation>
    </message>
    <message>
        <source>{value} means any clue to row {row}.</source>
        <translation>{value}は、{row}段目へのヒントなら何でも正解です。</translation>
    </message>
    <message>
        <source>Instruct {players}</source>
        <extracomment>{players} is the four names, in the order in which they get instructions.</extracomment>
        <translation>指示の順：{players}</translation>
    </message>
    <message>
        <source>That is the reverse of the respond order: {players}.</source>
        <translation>応答順（{players}）の逆です。</translation>
    </message>
    <message>
        <source>{player}: {instruction} ({rule}), worth {value}</source>
        <translation>{player}：{instruction}（{rule}）、値は{value}</translation>
    </message>
    <message>
        <source>{terms} = {total}, which is below 13.</source>
        <translation>{terms} = {total}で、13未満です。</translation>
    </message>
    <message>
        <source>{terms} = {total}, and {total} − {taken} = {value}.</source>
        <translation>{terms} = {total}、{total} − {taken} = {value}です。</translation>
    </message>
    <message>
        <source>The clue value is {value}</source>
        <translation>ヒント値は{value}</translation>
    </message>
    <message>
        <source>Clue {clues}</source>
        <extracomment>An order to give a clue: &quot;Clue green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>ヒント：{clues}</translation>
    </message>
    <message>
        <source>No clue is valid: row {row} has none of that kind</source>
        <translation>正解のヒントなし：{row}段目に当てはまるものがありません</translation>
    </message>
    <message>
        <source>The {card} fits {rule} too, but another card comes first.</source>
        <translation>{card}も{rule}に合いますが、別のカードが先です。</translation>
    </message>
    <message>
        <source>Of a pair, it is the left copy that goes.</source>
        <translation>ペアで捨てるのは左側です。</translation>
    </message>
    <message>
        <source>This hand has a red border, so saving comes before trash.</source>
        <translation>この手札には赤枠があるので、不要カードよりキープが先です。</translation>
    </message>
    <message>
        <source>An earlier line fits this hand: {rule}.</source>
        <translation>この手札には、もっと上の{rule}が当てはまります。</translation>
    </message>
    <message>
        <source>skip</source>
        <extracomment>This and the next five are tags on a card, of about nine letters. This one has a border.</extracomment>
        <translation>対象外</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>出せる</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>taken</source>
        <extracomment>Another player is already told to play a copy of this card.</extracomment>
        <translation>先約あり</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>重要</translation>
    </message>
    <message>
        <source>The {card} has a border, so it cannot be instructed again.</source>
        <translation>{card}には枠があるので、もう指示できません。</translation>
    </message>
    <message>
        <source>The {card} is not playable: its firework is at {height}.</source>
        <translation>{card}は出せません。その花火は今{height}です。</translation>
    </message>
    <message>
        <source>The {card} is neither trash nor one of a pair.</source>
        <translation>{card}は不要カードでもペアでもありません。</translation>
    </message>
    <message>
        <source>The {card} is not critical.</source>
        <translation>{card}は重要カードではありません。</translation>
    </message>
    <message>
        <source>The {card} is trash: {player}’s copy has a blue border.</source>
        <translation>{card}は不要です。{player}の同じカードに青枠があります。</translation>
    </message>
    <message>
        <source>The {card} is taken: this clue tells {player} to play one.</source>
        <translation>{card}は先約ありです。このヒントで{player}が出します。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順番</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>The clue</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Play the leftmost playable critical card.</source>
        <translation>出せる重要カードの一番左を出す。</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair above 1.</source>
        <translation>出せる2以上のペアの一番左を出す。</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair of 1s.</source>
        <translation>出せる1のペアの一番左を出す。</translation>
    </message>
    <message>
        <source>Play the lowest playable, leftmost if tied.</source>
        <translation>出せる最小の数字を出す。同じなら左。</translation>
    </message>
    <message>
        <source>Discard the left copy of a pair that is not trash. With two pairs, take the left copy that lies further right.</source>
        <translation>不要でないペアの左側を捨てる。2組あれば、左側どうしで右にあるほう。</translation>
    </message>
    <message>
        <source>Discard the rightmost trash, unless the hand has a red border.</source>
        <translation>赤枠がなければ、一番右の不要カードを捨てる。</translation>
    </message>
    <message>
        <source>Save the rightmost critical card.</source>
        <translation>一番右の重要カードをキープ。</translation>
    </message>
    <message>
        <source>Discard the rightmost trash.</source>
        <translation>一番右の不要カードを捨てる。</translation>
    </message>
    <message>
        <source>Nothing to tell: they give a clue.</source>
        <translation>指示なし。その人はヒントを出す。</translation>
    </message>
    <message>
        <source>The number of slot 1.</source>
        <translation>1枚目の数字。</translation>
    </message>
    <message>
        <source>The colour of slot 1.</source>
        <translation>1枚目の色。</translation>
    </message>
    <message>
        <source>Any number but slot 1’s.</source>
        <translation>1枚目とちがう数字。</translation>
    </message>
    <message>
        <source>Any colour but slot 1’s.</source>
        <translation>1枚目とちがう色。</translation>
    </message>
    <message>
        <source>Any clue to row 4.</source>
        <translation>4段目へのヒントなら何でも。</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>うまくいくわけ</translation>
    </message>
    <message>
        <source>Like a hat on your head, your own cards are the only ones you cannot see. So each player takes the others’ values away from the clue, and what is left is their own instruction.</source>
        <translation>頭の上の帽子と同じで、自分のカードだけは見えません。そこで、ヒントの値からほかの人の値を引くと、残りが自分への指示になります。</translation>
    </message>
    <message>
        <source>Respond order: fewest blue borders first; if tied, the higher row.</source>
        <translation>応答順：青枠が少ない人が先。同じなら上の段が先。</translation>
    </message>
    <message>
        <source>Instruct the players in the reverse of that order.</source>
        <translation>指示は、その逆の順で決めます。</translation>
    </message>
    <message>
        <source>Pick only a free card, one with no border. Take the first line that fits.</source>
        <translation>選べるのは枠なしのカードだけ。最初に当てはまる行を使います。</translation>
    </message>
    <message>
        <source>Play: slot. Discard: 4 + slot. Save: 8 + slot. Clue: 0.</source>
        <translation>出す：位置。捨てる：4＋位置。キープ：8＋位置。ヒント：0。</translation>
    </message>
    <message>
        <source>Add them; take away 13s for the clue value.</source>
        <translation>合計を13で割った余りがヒント値。</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3.</source>
        <translation>0～3は1段目、4～7は2段目、8～11は3段目へのヒントです。</translation>
    </message>
    <message>
        <source>Take the first line that fits.</source>
        <translation>最初に当てはまる行を使います。</translation>
    </message>
    <message>
        <source>Playable: the next number on its firework.</source>
        <translation>出せる：その花火の次の数字。</translation>
    </message>
    <message>
        <source>Trash: marked X.</source>
        <translation>不要：Xのしるし。</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand.</source>
        <translation>ペア：1人の手札に同じカードが2枚以上。</translation>
    </message>
    <message>
        <source>Playable: next on its firework, with no copy told to play, either by a blue border or earlier in this clue.</source>
        <translation>出せる：花火の次の数字で、同じカードに（青枠でも、このヒントの先の指示でも）「出す」がないもの。</translation>
    </message>
    <message>
        <source>Trash: marked X, or a copy has a blue border.</source>
        <translation>不要：Xの印があるか、同じカードに青枠があるもの。</translation>
    </message>
    <message>
        <source>Critical: marked !, the last copy left.</source>
        <translation>重要：！の印がある、最後の1枚。</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand, leaving out any with a red border.</source>
        <translation>ペア：手札に同じカードが2枚以上。赤枠のものは数えません。</translation>
    </message>
    <message>
        <source>Borders are earlier instructions: blue play, red discard, white save.</source>
        <translation>枠は前の指示です。青は出す、赤は捨てる、白はキープ。</translation>
    </message>
    <message>
        <source>Press a card to light the 3-second fuse. Every further press picks that card, adds 0.2 seconds and switches the flare. The fuse burns ever faster.</source>
        <translation>カードをおすと3秒の導火線に火がつきます。さらにおすたびに、そのカードを選び、0.2秒のび、炎の色が変わります。導火線はだんだん速く燃えます。</translation>
    </message>
    <message>
        <source>When it burns out, a red flare clues the card’s number and a green its colour.</source>
        <translation>燃えつきたとき、赤い炎なら数字、緑の炎なら色がヒントになります。</translation>
    </message>
    <message>
        <source>1. The order</source>
        <translation>1. 順番</translation>
    </message>
    <message>
        <source>2. One instruction each</source>
        <translation>2. 1人に1つの指示</translation>
    </message>
    <message>
        <source>3. The sum</source>
        <translation>3. 合計</translation>
    </message>
    <message>
        <source>4. The clue</source>
        <translation>4. ヒント</translation>
    </message>
    <message>
        <source>What the words mean</source>
        <translation>言葉の意味</translation>
    </message>
    <message>
        <source>The fuse</source>
        <translation>導火線</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A colour alone: a clue, a button, and the {color} of &quot;The {color} firework&quot;.</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>What a player is told to do with a card; on buttons and on a narrow ribbon.</extracomment>
        <translation>出す</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨てる</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>キープ</translation>
    </message>
    <message>
        <source>Clue</source>
        <extracomment>What a player with no card to act on is told: to give a clue.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>印なし</translation>
    </message>
    <message>
        <source>no border</source>
        <translation>枠なし</translation>
    </message>
    <message>
        <source>blue border</source>
        <translation>青枠</translation>
    </message>
    <message>
        <source>red border</source>
        <translation>赤枠</translation>
    </message>
    <message>
        <source>white border</source>
        <translation>白枠</translation>
    </message>
    <message>
        <source>Alice</source>
        <extracomment>A player&apos;s name, on a plate with room for about seven letters.</extracomment>
        <translation>アリス</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>ボブ</translation>
    </message>
    <message>
        <source>Cathy</source>
        <translation>キャシー</translation>
    </message>
    <message>
        <source>Donald</source>
        <translation>ドナルド</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card, such as &quot;red 3&quot;. It fills {card}, mostly as in &quot;The {card} is ...&quot;.</extracomment>
        <translation>赤の{rank}</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>黄の{rank}</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>緑の{rank}</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>青の{rank}</translation>
    </message>
    <message>
        <source>purple {rank}</source>
        <translation>紫の{rank}</translation>
    </message>
    <message>
        <source>play slot {slot}</source>
        <extracomment>An instruction. It fills {instruction}, always after a colon or in quotes.</extracomment>
        <translation>{slot}枚目を出す</translation>
    </message>
    <message>
        <source>discard slot {slot}</source>
        <translation>{slot}枚目を捨てる</translation>
    </message>
    <message>
        <source>save slot {slot}</source>
        <translation>{slot}枚目をキープ</translation>
    </message>
    <message>
        <source>give a clue</source>
        <translation>ヒントを出す</translation>
    </message>
    <message>
        <source>The {color} firework is at {height}</source>
        <translation>{color}の花火は今{height}</translation>
    </message>
    <message>
        <source>{clue} to {player} (row {row})</source>
        <extracomment>{clue} is a colour, a digit, or several: &quot;green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>{player}（{row}段目）に{clue}</translation>
    </message>
    <message>
        <source>This is longer than a position can be ({limit} characters).</source>
        <translation>局面としては長すぎます（上限{limit}文字）。</translation>
    </message>
    <message>
        <source>There is no position here: the text is empty.</source>
        <translation>テキストが空で、局面がありません。</translation>
    </message>
    <message numerus="yes">
        <source>After the fireworks come 4 rows, with | or a new line between, but this has %n.</source>
        <translation>
            <numerusform>花火のあとには、|か改行で区切った4段が必要ですが、%n段あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>A position starts with five firework heights, such as 3,1,0,1,3, not {text}.</source>
        <translation>局面は{text}ではなく、3,1,0,1,3のような5つの花火の高さで始めます。</translation>
    </message>
    <message>
        <source>The {color} firework is {height} high; it can be 0 to 5.</source>
        <translation>{color}の花火の高さが{height}です。0から5にしてください。</translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({text}): {cause}</source>
        <translation>{row}段目の{slot}枚目（{text}）：{cause}</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s) ({text}), not 4: card {slot} is missing.</source>
        <translation>
            <numerusform>{row}段目が4枚ではなく%n枚（{text}）です。{slot}枚目がありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s), not 4: card 5 ({text}) is one too many.</source>
        <translation>
            <numerusform>{row}段目が4枚ではなく%n枚です。5枚目（{text}）が余分です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is a colour and a rank, then ! or x, then /p, /d or /s, such as r1x/d.</source>
        <translation>カードはr1x/dのように、色と数字、次に!かx、次に/p、/d、/sのどれかを書きます。</translation>
    </message>
    <message>
        <source>The colours are r, y, g, b and p.</source>
        <translation>色はr、y、g、b、pです。</translation>
    </message>
    <message>
        <source>The ranks are 1 to 5.</source>
        <translation>数字は1から5です。</translation>
    </message>
    <message>
        <source>The borders are /p (play), /d (discard) and /s (save).</source>
        <translation>枠は/p（出す）、/d（捨てる）、/s（キープ）です。</translation>
    </message>
    <message>
        <source>The clue “{clue}” stands for {value}.</source>
        <translation>ヒント「{clue}」は{value}を表します。</translation>
    </message>
    <message>
        <source>“{instruction}” is worth {value}, which does not add up.</source>
        <translation>「{instruction}」の値は{value}で、計算が合いません。</translation>
    </message>
    <message>
        <source>Not {value}. Add the four values, then take away 13s.</source>
        <translation>{value}ではありません。4つの値を足し、13を引けるだけ引きます。</translation>
    </message>
    <message>
        <source>Start with whoever responds last. That is not {player}.</source>
        <translation>応答が最後の人から始めます。{player}ではありません。</translation>
    </message>
    <message>
        <source>That is the reverse, in which they are instructed.</source>
        <translation>それは逆で、指示を決める順です。</translation>
    </message>
    <message>
        <source>{right} has fewer blue borders than {given}.</source>
        <translation>{right}のほうが{given}より青枠が少ないです。</translation>
    </message>
    <message>
        <source>{right} and {given} are tied, so the higher row is first.</source>
        <translation>{right}と{given}は同じ数なので、上の段が先です。</translation>
    </message>
    <message>
        <source>Respond order: {players}</source>
        <translation>応答順：{players}</translation>
    </message>
    <message>
        <source>Fewest blue borders first, and the higher row if they are tied.</source>
        <translation>青枠が少ない人が先、同じなら上の段が先です。</translation>
    </message>
    <message>
        <source>Pick the players in respond order.</source>
        <translation>プレイヤーを応答順に選びましょう。</translation>
    </message>
    <message>
        <source>Which card does {player} play?</source>
        <translation>{player}が出すカードは？</translation>
    </message>
    <message>
        <source>What is {player} told?</source>
        <translation>{player}への指示は？</translation>
    </message>
    <message>
        <source>The sum is {total}. Give the clue.</source>
        <translation>合計は{total}です。ヒントを出しましょう。</translation>
    </message>
    <message>
        <source>The clue value is {value}. Give the clue.</source>
        <translation>ヒント値は{value}です。ヒントを出しましょう。</translation>
    </message>
    <message>
        <source>You are {player}. The clue is “{clue}”. What are you told?</source>
        <translation>あなたは{player}。ヒントは「{clue}」。あなたへの指示は？</translation>
    </message>
    <message>
        <source>{value} + {added} − ({terms}) = {own}.</source>
        <translation>{value} + {added} − ({terms}) = {own}</translation>
    </message>
    <message>
        <source>{value} − ({terms}) = {own}.</source>
        <translation>{value} − ({terms}) = {own}</translation>
    </message>
    <message>
        <source>You are told: {instruction}</source>
        <translation>あなたへの指示：{instruction}</translation>
    </message>
    <message>
        <source>Who is instructed first?</source>
        <translation>最初に指示を決めるのはだれ？</translation>
    </message>
    <message>
        <source>What is the clue value?</source>
        <translation>ヒント値はいくつ？</translation>
    </message>
    <message>
        <source>The module. F6 shows it as lists.</source>
        <translation>モジュールです。F6でリスト表示になります。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Critical: the last copy</source>
        <translation>重要：最後の1枚</translation>
    </message>
    <message>
        <source>Trash: no longer needed</source>
        <translation>不要：もういらないカード</translation>
    </message>
    <message>
        <source>Blue border: told to play</source>
        <translation>青枠：「出す」の指示あり</translation>
    </message>
    <message>
        <source>Red border: told to discard</source>
        <translation>赤枠：「捨てる」の指示あり</translation>
    </message>
    <message>
        <source>White border: told to save</source>
        <translation>白枠：「キープ」の指示あり</translation>
    </message>
    <message>
        <source>The status light is off: the module is armed.</source>
        <translation>ランプは消えています。モジュールは作動中です。</translation>
    </message>
    <message>
        <source>The status light shows a tick: that was right.</source>
        <translation>ランプはチェック印です。正解でした。</translation>
    </message>
    <message>
        <source>The status light shows a cross: that was wrong.</source>
        <translation>ランプはバツ印です。不正解でした。</translation>
    </message>
    <message>
        <source>face down</source>
        <extracomment>It stands in for a card&apos;s name.</extracomment>
        <translation>うら向き</translation>
    </message>
    <message>
        <source>{player}, slot {slot}: {card}</source>
        <translation>{player}の{slot}枚目：{card}</translation>
    </message>
    <message>
        <source>This clue’s instruction: {instruction}</source>
        <translation>このヒントでの指示：{instruction}</translation>
    </message>
    <message>
        <source>It counts as: {tag}</source>
        <extracomment>{tag} is one of the tags on a card, such as &quot;playable&quot;.</extracomment>
        <translation>あつかい：{tag}</translation>
    </message>
    <message>
        <source>Touched by the clue: {clue}</source>
        <translation>当たったヒント：{clue}</translation>
    </message>
    <message>
        <source>Touched by the wrong clue: {clue}</source>
        <translation>当たったまちがいのヒント：{clue}</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>まちがいはここです。</translation>
    </message>
    <message>
        <source>Row {row}: {player}</source>
        <translation>{row}段目：{player}</translation>
    </message>
    <message>
        <source>Place in the order: {placing}</source>
        <extracomment>{placing} is 1st, 2nd, 3rd or 4th.</extracomment>
        <translation>順番：{placing}</translation>
    </message>
    <message>
        <source>{tag}: {text}</source>
        <translation>{tag}：{text}</translation>
    </message>
    <message>
        <source>That adds {value} to the sum.</source>
        <translation>合計に{value}を足します。</translation>
    </message>
    <message>
        <source>Disarm a module in Practice or Bomb, and it appears here.</source>
        <translation>「練習」か「爆弾」でモジュールを解除すると、ここに出ます。</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Solving time</source>
        <translation>解答時間</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Accuracy by rule</source>
        <translation>ルール別の正解率</translation>
    </message>
    <message>
        <source>Every answer in every mode counts here, under the rules it needed.</source>
        <translation>全モードの解答を、使ったルールごとに数えます。</translation>
    </message>
    <message>
        <source>Right out of tried, in every mode, without hints</source>
        <translation>正解数 / 解答数（全モード、お助けなし）</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>局面ごと</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>日ごと</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Usual time lately</source>
        <translation>最近のタイム</translation>
    </message>
    <message>
        <source>Modules disarmed</source>
        <translation>解除したモジュール</translation>
    </message>
    <message>
        <source>Bombs defused</source>
        <translation>解除した爆弾</translation>
    </message>
    <message>
        <source>Line: median of ten. Rings: with hints</source>
        <translation>線：10回の中央値&#x3000;輪：お助けあり</translation>
    </message>
    <message>
        <source>Right among the latest ten</source>
        <translation>直近10回の正解率</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format for a day and a short month name.</extracomment>
        <translation>M/d</translation>
    </message>
    <message>
        <source>Each day’s median, without hints</source>
        <translation>日ごとの中央値（お助けなし）</translation>
    </message>
    <message>
        <source>Right on each day</source>
        <translation>日ごとの正解率</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>Right: {right} of {count}</source>
        <translation>正解：{right} / {count}</translation>
    </message>
    <message numerus="yes">
        <source>{time} left, %n strike(s)</source>
        <translation>
            <numerusform>残り{time}、ミス%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Defused!</source>
        <translation>解除成功！</translation>
    </message>
    <message>
        <source>Boom! Three strikes.</source>
        <translation>ドカーン！ミス3回です。</translation>
    </message>
    <message>
        <source>Boom! Time ran out.</source>
        <translation>ドカーン！時間切れです。</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {minutes} minutes</source>
        <translation>
            <numerusform>{minutes}分で%nモジュール</numerusform>
        </translation>
    </message>
    <message>
        <source>Not defused yet</source>
        <translation>未解除</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <translation>ベスト {time}</translation>
    </message>
    <message>
        <source>Strike {number}</source>
        <extracomment>A strike is a wrong clue; three explode the bomb. This button shows one again.</extracomment>
        <translation>ミス{number}</translation>
    </message>
    <message>
        <source>Another bomb</source>
        <translation>別の爆弾</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Disarmed! The countdown waits for the next module.</source>
        <translation>解除！次のモジュールまで、秒読みは止まります。</translation>
    </message>
    <message>
        <source>Strike! The countdown waits while you read the answer.</source>
        <translation>ミス！答えを読む間、秒読みは止まります。</translation>
    </message>
    <message>
        <source>Leave this bomb?</source>
        <translation>この爆弾をやめますか？</translation>
    </message>
    <message>
        <source>It cannot be continued. The modules that you finished still count.</source>
        <translation>続きからは遊べません。終えたモジュールは記録に残ります。</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>やめる</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {time}.</source>
        <translation>
            <numerusform>{time}で%nモジュール。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>自己ベストです！</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Over the count of correct answers.</extracomment>
        <translation>正解</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Over the count of correct answers in a row.</extracomment>
        <translation>連続</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Over the usual time for an answer.</extracomment>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Right, in {time}</source>
        <translation>正解（{time}）</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A noun: the ! or X on a card.</extracomment>
        <translation>印</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>枠</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>The number on a card.</extracomment>
        <translation>数字</translation>
    </message>
    <message>
        <source>{player}, slot {slot}</source>
        <translation>{player}の{slot}枚目</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>A place in an order, on a badge of about four letters.</extracomment>
        <translation>1番</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2番</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3番</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4番</translation>
    </message>
    <message>
        <source>{rule}  +{value}</source>
        <translation>{rule}  +{value}</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>局面をコピー</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>モード一覧</translation>
    </message>
    <message>
        <source>How it goes</source>
        <translation>やり方</translation>
    </message>
    <message>
        <source>Enter goes on.</source>
        <translation>Enterで進みます。</translation>
    </message>
    <message>
        <source>Press a number, or type it.</source>
        <translation>数字を押すか、入力しましょう。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Some cards are hidden.</source>
        <translation>かくれているカードがあります。</translation>
    </message>
    <message>
        <source>The position is copied as text.</source>
        <translation>局面をテキストでコピーしました。</translation>
    </message>
    <message>
        <source>Below 13: nothing to take away</source>
        <translation>13より小さいので、引きません</translation>
    </message>
    <message>
        <source>Weak spots come up more often</source>
        <translation>苦手なものほどよく出ます</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} disarmed</source>
        <translation>
            <numerusform>解除 %n / {all}</numerusform>
        </translation>
    </message>
    <message>
        <source>The module shows a game of Hanabi: five fireworks, and four other players’ hands. Your one clue has to tell all four what to do. Work out each player’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>モジュールにはハナビの場面が出ます。5つの花火と、ほかの4人の手札です。1回のヒントで、4人全員にすることを伝えます。それぞれへの指示を求めて足し、その合計を表すヒントを出しましょう。</translation>
    </message>
    <message>
        <source>A blue border with an arrow up means play, a broken red one with an arrow down means discard, and a double white one with a shield means save.</source>
        <translation>上向き矢印の青枠は「出す」、下向き矢印の赤い破線の枠は「捨てる」、盾のついた白い二重枠は「キープ」です。</translation>
    </message>
    <message>
        <source>We follow the original module and the rule in its manual: of two players who could play the same card, the one with more blue borders is told to. That manual’s example says the opposite.</source>
        <translation>元のモジュールと、そのマニュアルのルールに合わせています。2人が同じカードを出せるときは、青枠の多い人が出します。元のマニュアルの例は、逆になっています。</translation>
    </message>
    <message>
        <source>One clue for everyone</source>
        <translation>1回のヒントで全員に</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>枠</translation>
    </message>
    <message>
        <source>If you know the original manual</source>
        <translation>元のマニュアルを知っている人へ</translation>
    </message>
    <message>
        <source>Press a card: its row, then its slot</source>
        <translation>カードをおす：段、位置の順に入力</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Choose a card, or a step of the answer</source>
        <translation>カードや、答えの手順を選ぶ</translation>
    </message>
    <message>
        <source>Press the chosen card, or switch the flare</source>
        <translation>選んだカードをおす／炎を切りかえる</translation>
    </message>
    <message>
        <source>Give the clue now, or go on</source>
        <translation>すぐにヒントを出す／次へ</translation>
    </message>
    <message>
        <source>Pause, or go back to the modes</source>
        <translation>一時停止／モード一覧へもどる</translation>
    </message>
    <message>
        <source>A hint, or the answer to a step</source>
        <translation>お助け／その手順の答え</translation>
    </message>
    <message>
        <source>Retry missed positions</source>
        <translation>まちがえた局面をやり直す</translation>
    </message>
    <message>
        <source>Answer play, discard, save or clue</source>
        <translation>出す・捨てる・キープ・ヒントで答える</translation>
    </message>
    <message>
        <source>Fold or unfold the manual</source>
        <translation>マニュアルを開く・とじる</translation>
    </message>
    <message>
        <source>Scroll the manual</source>
        <translation>マニュアルをスクロール</translation>
    </message>
    <message>
        <source>Copy or paste a position</source>
        <translation>局面のコピー・はりつけ</translation>
    </message>
    <message>
        <source>Solver: a card’s colour and rank</source>
        <translation>ソルバー：カードの色と数字</translation>
    </message>
    <message>
        <source>Solver: a card’s mark and border</source>
        <translation>ソルバー：カードの印と枠</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Count each player’s blue borders. Whoever has fewest responds first; if they are tied, the higher row does.</source>
        <translation>それぞれの青枠を数えます。一番少ない人が先に応答します。同じなら上の段が先です。</translation>
    </message>
    <message>
        <source>Compare the hand with the fireworks on top, then go down the manual from P1 until a line fits.</source>
        <translation>手札を上の花火と見くらべて、マニュアルをP1から順に、当てはまる行まで見ていきます。</translation>
    </message>
    <message>
        <source>Add the four values, then take away 13 as often as you can.</source>
        <translation>4つの値を足して、13を引けるだけ引きます。</translation>
    </message>
    <message>
        <source>Find the row and the kind of clue in part 4 of the manual. Then press a card once to clue its number, or twice to clue its colour.</source>
        <translation>マニュアルの4で、段とヒントの種類を調べます。カードを1回おすと数字、2回おすと色のヒントです。</translation>
    </message>
    <message>
        <source>Instructions are handed out backwards, from the last to respond.</source>
        <translation>指示は、応答が最後の人から逆順に決めます。</translation>
    </message>
    <message>
        <source>Your one clue must tell all four players what to do. Find each one’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>1回のヒントで、4人全員にすることを伝えます。それぞれへの指示を求めて足し、その合計を表すヒントを出しましょう。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>レッスン{number}／{count}</translation>
    </message>
    <message>
        <source>Lesson done! Next: {lesson}</source>
        <translation>レッスン終了！次は「{lesson}」</translation>
    </message>
    <message>
        <source>On to Practice</source>
        <translation>練習へ進む</translation>
    </message>
    <message>
        <source>What you are doing</source>
        <translation>やること</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>手順 {number} / {count}</translation>
    </message>
    <message>
        <source>How to find it</source>
        <translation>見つけ方</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>別の局面</translation>
    </message>
    <message>
        <source>That is the whole way. Try the next one yourself!</source>
        <translation>これで全部です。次は自分でやってみましょう！</translation>
    </message>
    <message>
        <source>Disarmed! Steps right first time: {right} of {count}.</source>
        <translation>解除！一発で正解した手順：{right} / {count}</translation>
    </message>
    <message>
        <source>One press clues the number</source>
        <translation>1回おすと数字</translation>
    </message>
    <message>
        <source>Two presses clue the colour</source>
        <translation>2回おすと色</translation>
    </message>
    <message>
        <source>Press a card first.</source>
        <translation>先にカードをおしてください。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>On a bomb, the fuse has to burn out.</source>
        <translation>爆弾では、導火線が燃えつきるまで待ちます。</translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation>時計は動いていません。</translation>
    </message>
    <message>
        <source>Give this clue</source>
        <translation>このヒントを出す</translation>
    </message>
    <message>
        <source>Paused. The cards stay hidden until you go on.</source>
        <translation>一時停止中。続けるまでカードはかくれています。</translation>
    </message>
    <message>
        <source>Row {row}: now type the slot.</source>
        <translation>{row}段目：次に位置を入力します。</translation>
    </message>
    <message>
        <source>Read the hands, then choose a clue from the moves.</source>
        <translation>手札を読んで、手のリストからヒントを選びましょう。</translation>
    </message>
    <message>
        <source>Press a card to light the fuse, or type its row and slot.</source>
        <translation>カードをおすか、段と位置を入力すると、導火線に火がつきます。</translation>
    </message>
    <message>
        <source>The fuse is burning. Press again to switch the flare.</source>
        <translation>導火線が燃えています。もう一度おすと炎が変わります。</translation>
    </message>
    <message>
        <source>Green flare: {clue}. Press again for its number.</source>
        <translation>緑の炎：{clue}。もう一度おすと数字です。</translation>
    </message>
    <message>
        <source>Red flare: {clue}. Press again for its colour.</source>
        <translation>赤い炎：{clue}。もう一度おすと色です。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>The manual grows with every lesson.</source>
        <translation>レッスンごとに、マニュアルがふえていきます。</translation>
    </message>
    <message>
        <source>Fold the manual</source>
        <translation>マニュアルをとじる</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Change who is training</source>
        <translation>練習する人を変える</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>{percent} % right</source>
        <translation>正解率{percent}%</translation>
    </message>
    <message>
        <source>Work on “{topic}”</source>
        <translation>「{topic}」を練習</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) answered</source>
        <translation>
            <numerusform>%n問に解答</numerusform>
        </translation>
    </message>
    <message>
        <source>The riddle of the hats</source>
        <translation>ぼうしのなぞなぞ</translation>
    </message>
    <message>
        <source>One number tells three people what they wear.</source>
        <translation>数字1つで、3人に自分のぼうしがわかります。</translation>
    </message>
    <message>
        <source>One clue, three players</source>
        <translation>ヒント1つで3人に</translation>
    </message>
    <message>
        <source>The same trick, with cards for hats.</source>
        <translation>ぼうしをカードにかえて、同じことをします。</translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation>カードを出す</translation>
    </message>
    <message>
        <source>Which card goes up?</source>
        <translation>どのカードを打ち上げる？</translation>
    </message>
    <message>
        <source>Everyone must find the same number for a hand, so there is a manual. Its first rule: play a card that is next on its firework, shown on top.</source>
        <translation>同じ手札から全員が同じ数を出せるように、マニュアルがあります。最初のルールは、上にある花火の次のカードを出すことです。</translation>
    </message>
    <message>
        <source>If several cards are playable, take the lowest.</source>
        <translation>出せるカードが何枚かあれば、一番小さいものを選びます。</translation>
    </message>
    <message>
        <source>If the lowest are tied, take the one on the left.</source>
        <translation>一番小さいものが同じなら、左を選びます。</translation>
    </message>
    <message>
        <source>Discarding trash</source>
        <translation>不要なカードを捨てる</translation>
    </message>
    <message>
        <source>Cards that nobody needs.</source>
        <translation>だれにもいらないカード。</translation>
    </message>
    <message>
        <source>With nothing to play, discard trash. A discard is worth 4 + its slot, so that no number means two things.</source>
        <translation>出せるカードがなければ、不要なカードを捨てます。数が重ならないよう、「捨てる」は4＋何枚目かです。</translation>
    </message>
    <message>
        <source>If several cards are trash, take the one on the right.</source>
        <translation>不要なカードが何枚かあれば、右を選びます。</translation>
    </message>
    <message>
        <source>Read the manual from the top, and take the first line that fits.</source>
        <translation>マニュアルを上から読み、最初に当てはまる行を使います。</translation>
    </message>
    <message>
        <source>Critical cards</source>
        <translation>重要なカード</translation>
    </message>
    <message>
        <source>Cards that must not be lost.</source>
        <translation>なくしてはいけないカード。</translation>
    </message>
    <message>
        <source>With nothing to play or discard, save the rightmost critical card. A save is worth 8 + its slot.</source>
        <translation>出すことも捨てることもできなければ、一番右の重要なカードをキープします。「キープ」は8＋何枚目かです。</translation>
    </message>
    <message>
        <source>A playable critical card comes first, even before a lower card.</source>
        <translation>出せる重要なカードは、小さいカードより先です。</translation>
    </message>
    <message>
        <source>Discarding comes before saving: the critical card stays anyway.</source>
        <translation>「捨てる」は「キープ」より先です。重要なカードはどちらでも残ります。</translation>
    </message>
    <message>
        <source>If no other line fits, the player gives a clue. That is worth 0.</source>
        <translation>どの行にも当てはまらなければ、ヒントを出します。これは0です。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>The same card twice in one hand.</source>
        <translation>1人の手札に同じカードが2枚。</translation>
    </message>
    <message>
        <source>A playable pair comes before a lower card. Play its left copy.</source>
        <translation>出せるペアは、小さいカードより先です。左の1枚を出します。</translation>
    </message>
    <message>
        <source>A pair of 1s comes after higher pairs, but before single cards.</source>
        <translation>1のペアは、大きいペアよりあと、1枚だけのカードより先です。</translation>
    </message>
    <message>
        <source>With nothing to play, discard the left copy of a pair, even before trash.</source>
        <translation>出せるカードがなければ、不要なカードより先に、ペアの左の1枚を捨てます。</translation>
    </message>
    <message>
        <source>With two pairs, find each one’s left copy. The right of those goes.</source>
        <translation>ペアが2組なら、それぞれの左の1枚を見て、そのうち右のものを捨てます。</translation>
    </message>
    <message>
        <source>What earlier clues have said.</source>
        <translation>これまでのヒントで伝えたこと。</translation>
    </message>
    <message>
        <source>A card with a border already has its instruction. Skip it.</source>
        <translation>枠のあるカードには、もう指示があります。とばしましょう。</translation>
    </message>
    <message>
        <source>A blue border makes every other copy trash, though it gets no X.</source>
        <translation>青枠があると、ほかの同じカードは、Xがなくても不要になります。</translation>
    </message>
    <message>
        <source>A hand with a red border has a card to discard, so saving comes first.</source>
        <translation>赤枠のある手札には捨てるカードがもうあるので、「キープ」が先です。</translation>
    </message>
    <message>
        <source>With nothing left to save, more trash goes after all.</source>
        <translation>キープするものがなければ、やはり不要なカードを捨てます。</translation>
    </message>
    <message>
        <source>Who comes first</source>
        <translation>だれが先か</translation>
    </message>
    <message>
        <source>Two players must not play the same card.</source>
        <translation>2人が同じカードを出してはいけません。</translation>
    </message>
    <message>
        <source>Two players hold the green 3. Whoever is instructed first plays it.</source>
        <translation>2人が緑の3を持っています。先に指示を受ける人が出します。</translation>
    </message>
    <message>
        <source>The other green 3 is taken: no longer playable, but not yet trash.</source>
        <translation>もう1枚の緑の3は予約ずみです。もう出せませんが、まだ不要ではありません。</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Four hats make one number.</source>
        <translation>4つのぼうしで、1つの数になります。</translation>
    </message>
    <message>
        <source>Each player’s value is their hat. Add up all four.</source>
        <translation>それぞれの値が、その人のぼうしです。4つを足しましょう。</translation>
    </message>
    <message>
        <source>A hat here is one of 13 numbers, 0 to 12. So take away 13, in place of 4.</source>
        <translation>ここでは、ぼうしは0〜12の13通りです。だから4ではなく13を引きます。</translation>
    </message>
    <message>
        <source>A clue for every number, and the fuse.</source>
        <translation>数ごとのヒントと、導火線。</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3. A row’s first value means the number of slot 1. Press that card once, and let the fuse burn out.</source>
        <translation>0〜3は1列目、4〜7は2列目、8〜11は3列目です。各列の最初の値は、1枚目の数字です。そのカードを1回押して、導火線が燃えつきるのを待ちます。</translation>
    </message>
    <message>
        <source>A row’s second value means the colour of slot 1. Press the card twice: the flare turns green.</source>
        <translation>各列の2番目の値は、1枚目の色です。カードを2回押すと、炎が緑になります。</translation>
    </message>
    <message>
        <source>A row’s third value means any number in it but slot 1’s.</source>
        <translation>各列の3番目の値は、1枚目とはちがう数字です。</translation>
    </message>
    <message>
        <source>A row’s fourth value means any colour in it but slot 1’s.</source>
        <translation>各列の4番目の値は、1枚目とはちがう色です。</translation>
    </message>
    <message>
        <source>That leaves 12: any clue to row 4. Now you know the whole manual!</source>
        <translation>残る12は、4列目へのどのヒントでもかまいません。これでマニュアルは全部です！</translation>
    </message>
    <message>
        <source>A whole module</source>
        <translation>モジュールをまるごと</translation>
    </message>
    <message>
        <source>One position, step by step, with every answer explained.</source>
        <translation>1つの局面を、解説を読みながら順に解いていきます。</translation>
    </message>
    <message>
        <source>From a riddle to the whole module, one rule at a time.</source>
        <translation>なぞなぞからモジュールまで、ルールを1つずつ。</translation>
    </message>
    <message>
        <source>New here? Start with this.</source>
        <translation>はじめての人はここから。</translation>
    </message>
    <message>
        <source>Module after module, with a hint when you want one.</source>
        <translation>次々に解きます。こまったらお助けも使えます。</translation>
    </message>
    <message>
        <source>Beat the countdown. Three strikes and it explodes.</source>
        <translation>時間との勝負です。ミスが3回になると爆発します。</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} bombs defused</source>
        <translation>
            <numerusform>解除した爆弾 %n / {all}</numerusform>
        </translation>
    </message>
    <message>
        <source>One skill, quick-fire, aimed at what you miss.</source>
        <translation>苦手なところをねらって、1つの技をくり返し練習します。</translation>
    </message>
    <message>
        <source>Enter any position and see it worked through.</source>
        <translation>好きな局面を入れて、解き方を見られます。</translation>
    </message>
    <message>
        <source>Your speed and accuracy, and the rules to work on.</source>
        <translation>速さと正解率、練習したいルールがわかります。</translation>
    </message>
    <message>
        <source>Choose a bomb</source>
        <translation>爆弾を選ぶ</translation>
    </message>
    <message numerus="yes">
        <source>{percent} % of %n</source>
        <extracomment>The share of %n questions that were answered correctly.</extracomment>
        <translation>
            <numerusform>%n問中{percent}%</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a drill</source>
        <translation>ドリルを選ぶ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新しい人</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Times, bests and missed positions are kept for each person.</source>
        <translation>タイム、ベスト、まちがえた局面は、人ごとに残ります。</translation>
    </message>
    <message>
        <source>Who is training?</source>
        <translation>だれが練習しますか？</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>お助け</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>Over the fastest time.</extracomment>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Disarmed in {time}</source>
        <translation>{time}で解除</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s), so no best.</source>
        <translation>
            <numerusform>お助け%n回のため、ベストには入りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed positions are left.</source>
        <translation>まちがえた局面はもうありません。</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の局面</translation>
    </message>
    <message>
        <source>Every step is shown.</source>
        <translation>手順はすべて表示しました。</translation>
    </message>
    <message>
        <source>Go on first.</source>
        <translation>先に再開してください。</translation>
    </message>
    <message numerus="yes">
        <source>Retry missed (%n)</source>
        <translation>
            <numerusform>やり直し（%n）</numerusform>
        </translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>新しい局面</translation>
    </message>
    <message>
        <source>Positions that you miss wait here.</source>
        <translation>まちがえた局面はここにたまります。</translation>
    </message>
    <message>
        <source>Disarmed in {time}. Enter deals the next.</source>
        <translation>{time}で解除。Enterで次へ進みます。</translation>
    </message>
    <message>
        <source>Strike! Pick a step to see it on the cards.</source>
        <translation>ミス！手順を選ぶと、カードで確かめられます。</translation>
    </message>
    <message>
        <source>Solve it without hints to take it off the list.</source>
        <translation>お助けなしで解くと、リストから消えます。</translation>
    </message>
    <message>
        <source>{name}’s progress</source>
        <translation>{name}の上達の記録</translation>
    </message>
    <message>
        <source>Drill “{topic}”</source>
        <extracomment>A button that starts a drill. {topic} is a rule, such as &quot;P2: a pair above 1&quot;.</extracomment>
        <translation>「{topic}」のドリル</translation>
    </message>
    <message>
        <source>Press a player’s row, or type its number.</source>
        <translation>プレイヤーの段をおすか、番号を入力します。</translation>
    </message>
    <message>
        <source>Press the card, or type its slot.</source>
        <translation>カードをおすか、位置を入力します。</translation>
    </message>
    <message>
        <source>Pick a card and what to do with it, or Clue for no card.</source>
        <translation>カードと指示を選びます。どのカードでもなければ「ヒント」です。</translation>
    </message>
    <message>
        <source>Press the value, or type it and then Enter.</source>
        <translation>値をおすか、入力してEnterをおします。</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>おしい</translation>
    </message>
    <message>
        <source>This question is about {player}’s hand.</source>
        <translation>この問題は{player}の手札についてです。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>The cards show the answer. Enter goes on.</source>
        <translation>答えはカードに出ています。Enterで次へ。</translation>
    </message>
    <message>
        <source>to {player}</source>
        <extracomment>Under a picture of a clue: who gets it.</extracomment>
        <translation>{player}へ</translation>
    </message>
    <message>
        <source>You gave</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>Valid</source>
        <extracomment>Over the clues that would have been right.</extracomment>
        <translation>正解</translation>
    </message>
    <message>
        <source>One of these slips explains it</source>
        <translation>原因はこのどれかです</translation>
    </message>
    <message>
        <source>{slip}. {explanation}</source>
        <translation>{slip}。{explanation}</translation>
    </message>
    <message>
        <source>Tell borders and flares apart by shape</source>
        <translation>枠と炎を形でも見分ける</translation>
    </message>
    <message>
        <source>Turn this off to go by colour alone, as on the bomb</source>
        <translation>オフにすると、元のゲームと同じく色だけになります</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>{whole}.{tenths} s</source>
        <extracomment>A time in seconds, such as &quot;12.5 s&quot;. Use your decimal sign.</extracomment>
        <translation>{whole}.{tenths}秒</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>局面のテキスト</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>はりつけ</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: deal a random position.</extracomment>
        <translation>配る</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>この局面は解けません</translation>
    </message>
    <message>
        <source>A real game could not lead here:</source>
        <translation>実際のゲームではありえない局面です：</translation>
    </message>
    <message>
        <source>Work it through</source>
        <translation>解き方を見る</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>編集する</translation>
    </message>
    <message>
        <source>Pick a card or a firework to change it, or paste a position.</source>
        <translation>カードや花火を選んで変えるか、局面をはりつけます。</translation>
    </message>
    <message>
        <source>Pick a step to see it on the cards.</source>
        <translation>手順を選ぶと、カードで確かめられます。</translation>
    </message>
    <message>
        <source>Wrong flare</source>
        <translation>炎のまちがい</translation>
    </message>
    <message>
        <source>Respond order not reversed</source>
        <translation>応答順を逆にしていない</translation>
    </message>
    <message>
        <source>A border ignored</source>
        <translation>枠の見落とし</translation>
    </message>
    <message>
        <source>A duplicate missed</source>
        <translation>同じカードの見落とし</translation>
    </message>
    <message>
        <source>The card was right, but a number needs the red flare.</source>
        <translation>カードは合っていますが、数字なら赤い炎です。</translation>
    </message>
    <message>
        <source>The card was right, but a colour needs the green flare.</source>
        <translation>カードは合っていますが、色なら緑の炎です。</translation>
    </message>
    <message>
        <source>That clue follows if {player} is instructed first, not last.</source>
        <translation>{player}への指示を最後でなく最初に決めると、そのヒントになります。</translation>
    </message>
    <message>
        <source>That clue follows without the border on {player}’s {card}.</source>
        <translation>{player}の{card}の枠を見落とすと、そのヒントになります。</translation>
    </message>
    <message>
        <source>That clue follows if blue borders do not change the order.</source>
        <translation>青枠で順番を変えないと、そのヒントになります。</translation>
    </message>
    <message>
        <source>That clue follows if {player} held only one {card}.</source>
        <translation>{player}の{card}を1枚だけと見ると、そのヒントになります。</translation>
    </message>
    <message>
        <source>That clue follows if two players both play a {card}.</source>
        <translation>2人とも{card}を出すことにすると、そのヒントになります。</translation>
    </message>
    <message>
        <source>{number}. {lesson}</source>
        <translation>{number}. {lesson}</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>ここから</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>A tag of about nine letters, on a card whose mark has not been seen before.</extracomment>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>新しいルール</translation>
    </message>
    <message>
        <source>New on the cards</source>
        <translation>カードの新しいしるし</translation>
    </message>
    <message>
        <source>Pick a card, and what to do with it.</source>
        <translation>カードと、それをどうするかを選びましょう。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message numerus="yes">
        <source>{right} of %n answer(s) right so far.</source>
        <translation>
            <numerusform>これまで%n問中{right}問正解です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hat shows a number from 0 to 3. You see the others’ hats, but never your own.</source>
        <translation>ぼうしには0〜3の数が書いてあります。ほかの人のは見えますが、自分のは見えません。</translation>
    </message>
    <message>
        <source>New hats. This time {teller} helps by adding up all three. Take away the two that you see.</source>
        <translation>新しいぼうしです。今度は{teller}が3つの合計を教えてくれます。見える2つを引きましょう。</translation>
    </message>
    <message>
        <source>Now you are the helper. You may say just one number, and all three hear it.</source>
        <translation>今度はあなたが教える番です。言える数は1つだけで、3人全員に聞こえます。</translation>
    </message>
    <message>
        <source>A catch: you may only say 0, 1, 2 or 3. Add up the hats, then take away 4 until the number fits.</source>
        <translation>ただし、言えるのは0、1、2、3だけです。ぼうしを足してから、言える数になるまで4を引きます。</translation>
    </message>
    <message>
        <source>{teller} has taken away a 4. If the number is too small to take the two hats from, put the 4 back first.</source>
        <translation>{teller}は4を引いています。2つのぼうしを引けないときは、先に4をもどしましょう。</translation>
    </message>
    <message>
        <source>In Hanabi your cards are your hat: only the others see them. Find the card that comes next on its firework. Its slot is the number on the hat.</source>
        <translation>ハナビでは、手札がぼうしです。見えるのはほかの人だけです。花火の次のカードをさがしましょう。何枚目かが、ぼうしの数です。</translation>
    </message>
    <message>
        <source>You may not say a number, only give a clue. So everyone has agreed on a clue for each number. Add up the hats and take away 4s, as before.</source>
        <translation>数は言えず、ヒントしか出せません。そこで、数ごとのヒントを全員で決めてあります。前と同じように、ぼうしを足して4を引きましょう。</translation>
    </message>
    <message>
        <source>The clue is not even about your cards, but it stands for {number}. Take away the two hats that you see, with 4 put back if you need it.</source>
        <translation>あなたの手札へのヒントではありませんが、{number}という意味です。見える2つのぼうしを引きましょう。足りなければ4をもどします。</translation>
    </message>
    <message>
        <source>Guess the number on your hat!</source>
        <translation>自分のぼうしの数を当てましょう！</translation>
    </message>
    <message>
        <source>Which clue?</source>
        <translation>どのヒント？</translation>
    </message>
    <message>
        <source>What do you say?</source>
        <translation>何と言いますか？</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>どのカードを出しますか？</translation>
    </message>
    <message>
        <source>What is on your hat?</source>
        <translation>あなたのぼうしの数は？</translation>
    </message>
    <message>
        <source>Sum: {sum}</source>
        <translation>合計：{sum}</translation>
    </message>
    <message>
        <source>“{clue}” to {player} = {number}</source>
        <extracomment>A clue and the number that it stands for: &quot;“green” to Alice = 1&quot;.</extracomment>
        <translation>{player}に「{clue}」＝{number}</translation>
    </message>
    <message>
        <source>Lucky! It is {number}.</source>
        <translation>当たり！{number}です。</translation>
    </message>
    <message>
        <source>Bad luck: it is {number}.</source>
        <translation>はずれ。{number}でした。</translation>
    </message>
    <message>
        <source>A guess is right one time in four. There is a sure way.</source>
        <translation>かんで当たるのは4回に1回です。確実な方法があります。</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <translation>{number}枚目</translation>
    </message>
    <message>
        <source>So {player}’s hat shows {number}.</source>
        <translation>だから{player}のぼうしは{number}です。</translation>
    </message>
    <message>
        <source>It is {number}, for certain</source>
        <translation>まちがいなく{number}です</translation>
    </message>
    <message>
        <source>{working}. The other two have worked out theirs in the same way.</source>
        <translation>{working}。ほかの2人も、同じようにして自分の数がわかりました。</translation>
    </message>
    <message>
        <source>One clue, three fireworks!</source>
        <translation>ヒント1つで、花火が3つ！</translation>
    </message>
    <message>
        <source>{sum}. All three heard it, and each knew which card to play.</source>
        <translation>{sum}。3人ともそれを聞いて、出すカードがわかりました。</translation>
    </message>
    <message>
        <source>One number told all three!</source>
        <translation>数1つで、3人に伝わりました！</translation>
    </message>
    <message>
        <source>{sum}. Each took away the two hats that they can see.</source>
        <translation>{sum}。それぞれが、見える2つのぼうしを引きました。</translation>
    </message>
    <message>
        <source>With {number}, all three get their own hat wrong. Try again.</source>
        <translation>{number}では、3人とも自分のぼうしをまちがえます。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>Then it would be {sum}, but you heard {number}.</source>
        <translation>それだと{sum}ですが、聞いたのは{number}です。</translation>
    </message>
    <message>
        <source>hat {number}</source>
        <translation>ぼうし{number}</translation>
    </message>
    <message>
        <source>The {card} has an X, for trash: its firework is already at {height}.</source>
        <translation>{card}のXは「不要」のしるしです。その花火はもう{height}まで進んでいます。</translation>
    </message>
    <message>
        <source>The {card} is trash although its firework is only at {height}: every copy of a card in between has been discarded, so the firework can never reach it.</source>
        <translation>花火はまだ{height}ですが、{card}は不要です。間のカードが全部捨てられたので、そこまで進めません。</translation>
    </message>
    <message>
        <source>The {card} has a !, for critical: each colour has only one 5.</source>
        <translation>{card}の！は「重要」のしるしです。5は各色に1枚しかありません。</translation>
    </message>
    <message>
        <source>The {card} is critical: it is the last copy that has not been discarded.</source>
        <translation>{card}は重要です。捨てられていない最後の1枚です。</translation>
    </message>
    <message>
        <source>The {card} has a blue border: an earlier clue said to play it.</source>
        <translation>{card}は青枠です。前のヒントで「出す」と伝えました。</translation>
    </message>
    <message>
        <source>The {card} has a red border: an earlier clue said to discard it.</source>
        <translation>{card}は赤枠です。前のヒントで「捨てる」と伝えました。</translation>
    </message>
    <message>
        <source>The {card} has a white border: an earlier clue said to save it.</source>
        <translation>{card}は白枠です。前のヒントで「キープ」と伝えました。</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Nobody here</source>
        <extracomment>Nobody who plays at this computer had that seat.</extracomment>
        <translation>ここにいない人</translation>
    </message>
    <message>
        <source>Say who played under each name, and the game counts in their statistics.</source>
        <translation>それぞれの名前で遊んだ人を選ぶと、その人の成績に入ります。</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>プレイヤーを選ぶ</translation>
    </message>
    <message numerus="yes">
        <source>Also in %n other imported game(s) with these names</source>
        <translation>
            <numerusform>同じ名前で取りこんだほかの%nゲームにも使う</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Who played?</source>
        <translation>だれが遊びましたか？</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>{name}はだれですか？</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a spreadsheet</source>
        <translation>表形式で保存</translation>
    </message>
    <message>
        <source>It was deleted in another window.</source>
        <translation>別のウィンドウで削除されました。</translation>
    </message>
    <message>
        <source>This game cannot be opened. {cause}</source>
        <translation>このゲームは開けません。{cause}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>同じ配りで遊ぶ</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続きを遊ぶ</translation>
    </message>
    <message>
        <source>{person} (as {name})</source>
        <extracomment>A person here, and the name under which they played in an imported game.</extracomment>
        <translation>{person}（{name}として）</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>配り番号 {number}</translation>
    </message>
    <message>
        <source>Its replay unlocks when it ends.</source>
        <translation>リプレイは、終わってから見られます。</translation>
    </message>
    <message>
        <source>It counts in nobody’s statistics.</source>
        <translation>だれの成績にも入りません。</translation>
    </message>
    <message>
        <source>This game is still being played</source>
        <translation>このゲームはまだプレイ中です</translation>
    </message>
    <message>
        <source>The file holds every card. Whoever opens it can see all the secrets.</source>
        <translation>ファイルにはすべてのカードが入ります。開いた人には、ひみつが全部見えます。</translation>
    </message>
    <message>
        <source>Save it anyway</source>
        <translation>それでも保存</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>どのゲーム？</translation>
    </message>
    <message>
        <source>Whose games?</source>
        <translation>だれのゲーム？</translation>
    </message>
    <message>
        <source>Which result?</source>
        <translation>どの結果？</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>いつ？</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message numerus="yes">
        <source>The last %n day(s)</source>
        <translation>
            <numerusform>最近%n日間</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>You can also drop files and folders on the window.</source>
        <translation>ウィンドウへのドロップでも開けます。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変える</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>To make two players&apos; profiles into one.</extracomment>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>The name changes in all their games, stars and progress.</source>
        <translation>その人のゲーム、星、上達の記録の名前がすべて変わります。</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>{name}の名前を変える</translation>
    </message>
    <message>
        <source>Merge {name} into {other}?</source>
        <translation>{name}を{other}にまとめますか？</translation>
    </message>
    <message>
        <source>All the games, stars and progress of {name} go to {other}. This cannot be undone.</source>
        <translation>{name}のゲーム、星、上達の記録がすべて{other}に移ります。元にはもどせません。</translation>
    </message>
    <message numerus="yes">
        <source>{name} and {other} both sat at the table in %n game(s). Nothing changed there.</source>
        <translation>
            <numerusform>{name}と{other}がいっしょに遊んだ%nゲームは、そのままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some games keep the old name</source>
        <translation>前の名前が残るゲームがあります</translation>
    </message>
    <message>
        <source>There is nobody else to merge with.</source>
        <translation>まとめる相手がいません。</translation>
    </message>
    <message>
        <source>Nobody has played here yet</source>
        <translation>まだだれも遊んでいません</translation>
    </message>
    <message>
        <source>Everyone who takes a seat gets a profile, with charts of their own.</source>
        <translation>席についた人には、自分のプロフィールとグラフができます。</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>条件に合うゲームはありません。</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>すべてのゲームを表示</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Your games will be kept here</source>
        <translation>遊んだゲームはここに残ります</translation>
    </message>
    <message>
        <source>Play one, and come back to watch it again or try another way.</source>
        <translation>遊んだあとで見返したり、別の手をためしたりできます。</translation>
    </message>
    <message numerus="yes">
        <source>Bring back %n deleted game(s)</source>
        <translation>
            <numerusform>削除した%nゲームを元にもどす</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose statistics?</source>
        <translation>だれの成績？</translation>
    </message>
    <message>
        <source>No charts for {game} yet</source>
        <translation>{game}のグラフはまだありません</translation>
    </message>
    <message>
        <source>Finish a game, and its result appears here.</source>
        <translation>ゲームを最後まで遊ぶと、ここに結果が出ます。</translation>
    </message>
    <message>
        <source>Solve a few puzzles, and your progress appears here.</source>
        <translation>問題をいくつか解くと、ここに上達の記録が出ます。</translation>
    </message>
    <message>
        <source>This group is too large for this game. Pick a player.</source>
        <translation>このゲームには人数が多すぎます。プレイヤーを1人選んでください。</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>{game}で遊ぶ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>この列でならべかえる</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>開けません</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>Given up</source>
        <extracomment>Said of a game.</extracomment>
        <translation>あきらめた</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Said of a game.</extracomment>
        <translation>負け</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Said of a game.</extracomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Said of a game.</extracomment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>Said of a game.</extracomment>
        <translation>取りこみ</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>「もしも」</translation>
    </message>
    <message>
        <source>Repeated deal</source>
        <translation>同じ配り</translation>
    </message>
    <message>
        <source>With undo</source>
        <translation>待ったあり</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>Unknown game</source>
        <translation>不明なゲーム</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name}の勝ち</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>同点優勝</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>パーフェクト！</translation>
    </message>
    <message>
        <source>Event {number}</source>
        <translation>イベント{number}</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>きのう</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>yyyy/M/d</translation>
    </message>
    <message>
        <source>Putting the history in order</source>
        <translation>記録を整理しています</translation>
    </message>
    <message>
        <source>These players’ scores</source>
        <translation>このメンバーの得点</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>This game is not in this version yet.</source>
        <translation>このゲームは、このバージョンにはまだありません。</translation>
    </message>
    <message>
        <source>Coming soon</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a game is.</extracomment>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes}分</translation>
    </message>
    <message>
        <source>Players: {players}</source>
        <translation>人数：{players}</translation>
    </message>
    <message>
        <source>Age {age} and up</source>
        <translation>{age}才から</translation>
    </message>
    <message>
        <source>Pick a box, and pull up a chair.</source>
        <translation>箱を選んで、さあ遊びましょう。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>途中のゲーム：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>{game}の続き</translation>
    </message>
</context>
<context>
    <name>island</name>
    <message>
        <source>Smokey</source>
        <extracomment>A pet name for a grey tabby cat.</extracomment>
        <translation>スモーキー</translation>
    </message>
    <message>
        <source>Ginger</source>
        <extracomment>A pet name for an orange cat.</extracomment>
        <translation>チャトラ</translation>
    </message>
    <message>
        <source>Snowy</source>
        <extracomment>A pet name for a white cat.</extracomment>
        <translation>ユキ</translation>
    </message>
    <message>
        <source>Mocha</source>
        <extracomment>A pet name for a cream and brown cat.</extracomment>
        <translation>モカ</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>A pet name for a black cat with white paws.</extracomment>
        <translation>クツシタ</translation>
    </message>
    <message>
        <source>Patches</source>
        <extracomment>A pet name for a cat of three colours.</extracomment>
        <translation>ミケ</translation>
    </message>
    <message>
        <source>Kittenfish</source>
        <translation>コネコウオ</translation>
    </message>
    <message>
        <source>Tigerfish</source>
        <translation>トラウオ</translation>
    </message>
    <message>
        <source>Emperor Tuna</source>
        <translation>王様マグロ</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>チョウチン</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Go to the next button or list</source>
        <translation>次のボタンやリストへ</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>ボタンをおす</translation>
    </message>
    <message>
        <source>Close a dialog, or hide the secrets at once</source>
        <translation>ダイアログをとじる／ひみつをすぐかくす</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Explain the pieces, one after another</source>
        <translation>カードやコマを順に説明</translation>
    </message>
    <message>
        <source>The table as lists, for screen readers</source>
        <translation>テーブルをリストで表示（読み上げ用）</translation>
    </message>
    <message>
        <source>The table’s menu</source>
        <translation>テーブルのメニュー</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>待った（1手もどす）</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>サウンドのオン・オフ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>この一覧</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>どの画面でも</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message>
        <source>{first}, {second}</source>
        <extracomment>These three join the items of a list. {first} may itself be a list.</extracomment>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first}か{second}</translation>
    </message>
    <message>
        <source>First pick a move from the list.</source>
        <translation>先にリストから手を選んでください。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>The hand</source>
        <translation>手札</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>できること</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>テーブルをリストで表示</translation>
    </message>
</context>
<context>
    <name>market</name>
    <message>
        <source>Random</source>
        <translation>きまぐれ</translation>
    </message>
    <message>
        <source>Makes any move, without looking at the cards.</source>
        <translation>カードを見ないで、てきとうに動きます。</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>おきらく</translation>
    </message>
    <message>
        <source>Collects what matches, and sells each set at once. A gentle rival.</source>
        <translation>合うカードを集めて、セットはすぐ売ります。やさしい相手です。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>名人</translation>
    </message>
    <message>
        <source>Remembers every card that was seen, and waits for big sets.</source>
        <translation>見えたカードを全部覚えて、大きなセットを待ちます。</translation>
    </message>
    <message>
        <source>The same fish</source>
        <translation>同じ魚</translation>
    </message>
    <message>
        <source>The same number</source>
        <translation>同じ数字</translation>
    </message>
    <message>
        <source>After some rounds</source>
        <translation>ラウンド数で</translation>
    </message>
    <message>
        <source>At a target score</source>
        <translation>目標の点数で</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>ゲームの終わり</translation>
    </message>
    <message>
        <source>Sets to sell</source>
        <translation>売れるセット</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>ラウンドごとの点数レース</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Points earned</source>
        <translation>かせいだ点数</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Open the curtain, confirm the move, or go on</source>
        <translation>カーテンを開く／決定／次へ</translation>
    </message>
    <message>
        <source>Pick that card of the hand</source>
        <translation>その番号の手札を選ぶ</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Pick another move</source>
        <translation>ほかの手を選ぶ</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>リプレイ中：1ラウンド前・後へ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>What the Expert would do. The game is marked.</source>
        <translation>名人ならどうするか教えます。「お助けあり」と記録されます。</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>カードをかくす</translation>
    </message>
    <message>
        <source>{name}, these are your cards</source>
        <translation>{name}の手札です</translation>
    </message>
    <message>
        <source>{name}, it is your turn</source>
        <translation>{name}の番です</translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation>{name}の手札</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>できごと</translation>
    </message>
    <message>
        <source>Miaui Market</source>
        <translation>ミャウイ市場</translation>
    </message>
    <message>
        <source>Collect fish, and sell them in sets.</source>
        <translation>魚を集めて、セットにして売りましょう。</translation>
    </message>
    <message>
        <source>Miaui Market has no option {name}; it has {known}.</source>
        <translation>ミャウイ市場にオプション{name}はありません。あるのは{known}です。</translation>
    </message>
    <message>
        <source>A game has &quot;rounds&quot; or a &quot;target&quot;, but not both.</source>
        <translation>&quot;rounds&quot;と&quot;target&quot;は、どちらか一方しか使えません。</translation>
    </message>
    <message>
        <source>&quot;decks&quot; needs a deck for each round: {wanted}, not {found}.</source>
        <translation>&quot;decks&quot;にはラウンドごとに山札が必要です。{found}ではなく{wanted}です。</translation>
    </message>
    <message>
        <source>&quot;draw&quot; must be &quot;deck&quot; or &quot;pile&quot;, not {value}.</source>
        <translation>&quot;draw&quot;は{value}ではなく、&quot;deck&quot;か&quot;pile&quot;にしてください。</translation>
    </message>
    <message>
        <source>A move has just one of &quot;draw&quot;, &quot;lay&quot;, &quot;discard&quot; and &quot;pass&quot;: true.</source>
        <translation>1つの手に書けるのは、&quot;draw&quot;、&quot;lay&quot;、&quot;discard&quot;、&quot;pass&quot;: true のどれか1つです。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; holds {found} × {card}, but needs {wanted}.</source>
        <translation>&quot;{name}&quot;に{card}が{found}枚ありますが、必要なのは{wanted}枚です。</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card of Miaui Market.</source>
        <translation>&quot;{name}&quot;の{card}は、ミャウイ市場のカードではありません。</translation>
    </message>
    <message>
        <source>The basket is empty.</source>
        <translation>かごは空です。</translation>
    </message>
    <message>
        <source>A hand holds six cards, so one must be put back first.</source>
        <translation>手札は6枚までなので、先に1枚もどします。</translation>
    </message>
    <message>
        <source>A set is three to five cards with the same fish or the same number.</source>
        <translation>セットは、同じ魚か同じ数字のカード3枚から5枚です。</translation>
    </message>
    <message>
        <source>A card like the one just taken from the basket cannot go back.</source>
        <translation>今かごから取ったのと同じカードは、もどせません。</translation>
    </message>
    <message>
        <source>Only a seventh card makes a player put one back.</source>
        <translation>カードをもどすのは、7枚目を取ったときだけです。</translation>
    </message>
    <message>
        <source>{name} does not hold {cards}.</source>
        <translation>{name}は{cards}を持っていません。</translation>
    </message>
    <message>
        <source>{name} kept sets worth {points}, and never sold them</source>
        <translation>{name}は{points}点分のセットを売らずに終わりました</translation>
    </message>
    <message>
        <source>{name} does what the Expert would. {move}.</source>
        <translation>{name}は名人と同じ手です。{move}。</translation>
    </message>
    <message>
        <source>The Expert’s choice for {name}. {move}.</source>
        <translation>名人が{name}ならこうします。{move}。</translation>
    </message>
    <message>
        <source>First pick the crate, the basket or some cards.</source>
        <translation>先に、箱か、かごか、カードを選びましょう。</translation>
    </message>
    <message>
        <source>Seven cards is one too many. Pick one to put back.</source>
        <translation>7枚では1枚多すぎます。もどすカードを選びましょう。</translation>
    </message>
    <message>
        <source>Pick a move</source>
        <extracomment>The main button, until a move has been picked.</extracomment>
        <translation>手を選ぶ</translation>
    </message>
    <message>
        <source>Set: sells for {points}</source>
        <extracomment>A short sign under some cards of a hand.</extracomment>
        <translation>セット：{points}点</translation>
    </message>
    <message>
        <source>Would cost {points}</source>
        <extracomment>A short sign under the cards that are in no set: what they would cost if the round ended.</extracomment>
        <translation>残ると−{points}点</translation>
    </message>
    <message>
        <source>Collect cards with the same fish or the same number.</source>
        <translation>同じ魚か同じ数字のカードを集めましょう。</translation>
    </message>
    <message>
        <source>The crate is nearly empty: this may be your last turn!</source>
        <translation>箱がもうすぐ空です。これが最後の番かも！</translation>
    </message>
    <message>
        <source>The round ends soon, unless someone sells or uses the crate.</source>
        <translation>だれも売らず箱からも取らないと、もうすぐラウンドが終わります。</translation>
    </message>
    <message>
        <source>If you pass too, the round ends.</source>
        <translation>ここでパスすると、ラウンドが終わります。</translation>
    </message>
    <message>
        <source>You have a set! Sell it, or take a card to make it bigger.</source>
        <translation>セットができました！売るか、カードを取って大きくしましょう。</translation>
    </message>
    <message>
        <source>Take a card from the crate or the basket.</source>
        <translation>箱かかごから、カードを1枚取りましょう。</translation>
    </message>
    <message>
        <source>{label}: {cards}</source>
        <extracomment>A label and the cards that it is about.</extracomment>
        <translation>{label}：{cards}</translation>
    </message>
    <message numerus="yes">
        <source>The crate holds %n card(s). The round ends when it is empty.</source>
        <translation>
            <numerusform>箱のカードは%n枚です。空になるとラウンドが終わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scales weigh each set that is sold.</source>
        <translation>売ったセットは、はかりにのせます。</translation>
    </message>
    <message numerus="yes">
        <source>{name}: {score}, %n card(s)</source>
        <translation>
            <numerusform>{name}：{score}、手札%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>フグ</translation>
    </message>
    <message>
        <source>{fish} {value}</source>
        <extracomment>A card, such as &quot;Tigerfish 4&quot;.</extracomment>
        <translation>{fish}{value}</translation>
    </message>
    <message>
        <source>Basket</source>
        <extracomment>The discard pile.</extracomment>
        <translation>かご</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>お助け</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>To do nothing on one&apos;s turn.</extracomment>
        <translation>パス</translation>
    </message>
    <message>
        <source>Sort by fish or by number</source>
        <translation>魚か数字でならべかえる</translation>
    </message>
    <message>
        <source>Show the last count again</source>
        <translation>前の計算をもう一度見る</translation>
    </message>
    <message>
        <source>No round has ended yet.</source>
        <translation>終わったラウンドはまだありません。</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Sets in a hand are free. Every other card costs its number.</source>
        <translation>手札のセットは0点。ほかのカードは数字の分だけマイナスです。</translation>
    </message>
    <message>
        <source>Sold</source>
        <extracomment>Three lines of a bill: points for sets sold, points lost for other cards, and the score so far.</extracomment>
        <translation>売り上げ</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>売れ残り</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>The crate is empty: round {round} is over</source>
        <translation>箱が空です。ラウンド{round}は終わり</translation>
    </message>
    <message>
        <source>Everyone has passed: round {round} is over</source>
        <translation>全員パスです。ラウンド{round}は終わり</translation>
    </message>
    <message>
        <source>Trade has stopped: round {round} is over</source>
        <translation>売り買いが止まりました。ラウンド{round}は終わり</translation>
    </message>
    <message>
        <source>{cards} cards: their sum</source>
        <extracomment>On a price list: a set of so many cards scores the sum of its numbers.</extracomment>
        <translation>{cards}枚：合計</translation>
    </message>
    <message>
        <source>{cards} cards: sum + {bonus}</source>
        <translation>{cards}枚：合計 + {bonus}</translation>
    </message>
    <message>
        <source>Round {round}, playing to {target}</source>
        <translation>ラウンド {round}（目標{target}点）</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>ラウンド {round} / {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>Only %n left!</source>
        <extracomment>So few cards are left in the deck.</extracomment>
        <translation>
            <numerusform>あと%n枚！</numerusform>
        </translation>
    </message>
    <message>
        <source>Crate: {count}</source>
        <extracomment>The deck, and how many cards are in it.</extracomment>
        <translation>箱：{count}</translation>
    </message>
    <message>
        <source>{round}  ·  {name} puts a card back</source>
        <translation>{round}  ·  {name}が1枚もどします</translation>
    </message>
    <message>
        <source>{round}  ·  {name}’s turn</source>
        <translation>{round}  ·  {name}の番</translation>
    </message>
    <message>
        <source>Take from the crate</source>
        <translation>箱から取る</translation>
    </message>
    <message>
        <source>Take from the basket</source>
        <translation>かごから取る</translation>
    </message>
    <message>
        <source>Sell for {points}</source>
        <translation>{points}点で売る</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Pass this turn</source>
        <translation>今回はパス</translation>
    </message>
    <message>
        <source>Take from the basket: {card}</source>
        <translation>かごから取る：{card}</translation>
    </message>
    <message>
        <source>Sell for {points}: {cards}</source>
        <translation>{points}点で売る：{cards}</translation>
    </message>
    <message>
        <source>Put back: {card}</source>
        <translation>もどす：{card}</translation>
    </message>
    <message>
        <source>Took {card}</source>
        <extracomment>These are very short signs under a player&apos;s name: what they last did.</extracomment>
        <translation>{card}を取った</translation>
    </message>
    <message>
        <source>Took a card</source>
        <translation>1枚取った</translation>
    </message>
    <message>
        <source>Sold for {points}</source>
        <translation>{points}点で売った</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>パスした</translation>
    </message>
    <message>
        <source>{name} takes from the basket: {card}</source>
        <translation>{name}がかごから取りました：{card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate: {card}</source>
        <translation>{name}が箱から取りました：{card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate</source>
        <translation>{name}が箱から取りました</translation>
    </message>
    <message>
        <source>{name} sells for {points}: {cards}</source>
        <translation>{name}が{points}点で売りました：{cards}</translation>
    </message>
    <message>
        <source>{name} puts back: {card}</source>
        <translation>{name}がもどしました：{card}</translation>
    </message>
    <message>
        <source>{name} passes</source>
        <translation>{name}はパスしました</translation>
    </message>
    <message>
        <source>{name}: sold {earned}, left over {cost}, total {score}</source>
        <translation>{name}：売り上げ{earned}、売れ残り{cost}、合計{score}</translation>
    </message>
</context>
<context>
    <name>market awards</name>
    <message>
        <source>Full Scales</source>
        <translation>はかりいっぱい</translation>
    </message>
    <message>
        <source>Sale of the Day</source>
        <translation>今日の一番</translation>
    </message>
    <message>
        <source>Tidy Stall</source>
        <translation>きれいなお店</translation>
    </message>
    <message>
        <source>Basket Browser</source>
        <translation>かごの目きき</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>一番乗り</translation>
    </message>
    <message>
        <source>Patient Paws</source>
        <translation>待ち上手</translation>
    </message>
    <message>
        <source>Crate Digger</source>
        <translation>箱の目きき</translation>
    </message>
    <message>
        <source>Busy Seller</source>
        <translation>売り上手</translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s) of five.</source>
        <translation>
            <numerusform>5枚のセットを%n回売りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold one set for %n point(s).</source>
        <translation>
            <numerusform>1つのセットを%n点で売りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n round(s) with nothing left over.</source>
        <translation>
            <numerusform>売れ残りなしのラウンドが%n回ありました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the first sale.</source>
        <translation>最初に売りました。</translation>
    </message>
    <message numerus="yes">
        <source>Earned a bonus for %n big set(s).</source>
        <translation>
            <numerusform>大きなセットのおまけを%n回もらいました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the basket.</source>
        <translation>
            <numerusform>かごから%n枚取りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the crate.</source>
        <translation>
            <numerusform>箱から%n枚取りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s).</source>
        <translation>
            <numerusform>セットを%n回売りました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>market lesson</name>
    <message>
        <source>These are your fish. Collect three that match, and you can sell them!</source>
        <translation>これが自分の魚です。3枚そろえると売れます！</translation>
    </message>
    <message>
        <source>You have two Tuna, and a third lies in the basket. Pick it.</source>
        <translation>マグロが2枚あり、3枚目がかごにあります。選びましょう。</translation>
    </message>
    <message>
        <source>Three of the same fish make a set. It sells for its numbers added up.</source>
        <translation>同じ魚が3枚でセットです。数字の合計が点数になります。</translation>
    </message>
    <message>
        <source>Bigger sets earn more: 4 extra for four cards, and 10 for five.</source>
        <translation>大きなセットにはおまけがつきます。4枚なら4点、5枚なら10点です。</translation>
    </message>
    <message>
        <source>So try your luck. Pick the top card of the crate.</source>
        <translation>ためしてみましょう。箱の一番上のカードを選びます。</translation>
    </message>
    <message>
        <source>Another Tuna! But a hand holds only six. Pick the Pufferfish, to put it back.</source>
        <translation>またマグロ！でも手札は6枚までです。フグを選んで、もどしましょう。</translation>
    </message>
    <message>
        <source>Your rival sold three 5s. Cards with the same number are a set too.</source>
        <translation>相手は5を3枚売りました。同じ数字のカードもセットです。</translation>
    </message>
    <message>
        <source>Time to sell. Pick your Tuna.</source>
        <translation>さあ売りましょう。マグロを選びます。</translation>
    </message>
    <message>
        <source>13 for the numbers and 4 extra: 17 points!</source>
        <translation>数字で13点、おまけが4点。17点です！</translation>
    </message>
    <message>
        <source>Take another card from the crate.</source>
        <translation>箱からもう1枚取りましょう。</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone passes. Your rival has passed. Pass too, to see what happens.</source>
        <translation>箱が空になるか、全員がパスすると、ラウンドは終わりです。相手はパスしました。パスしてみましょう。</translation>
    </message>
    <message>
        <source>Everybody shows their cards.</source>
        <translation>全員が手札を見せます。</translation>
    </message>
    <message>
        <source>Your three 2s are a set, so they cost nothing. But unsold, they earn nothing.</source>
        <translation>2が3枚でセットなので、マイナスはありません。でも、売らないと点にはなりません。</translation>
    </message>
    <message>
        <source>Every other card costs its number. After the last round, the most points win.</source>
        <translation>ほかのカードは数字の分だけマイナスです。最後に点数が一番多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Now press this button to do it.</source>
        <translation>このボタンを押して決定します。</translation>
    </message>
</context>
<context>
    <name>market reasons</name>
    <message>
        <source>Any move will do.</source>
        <translation>どの手でもかまいません。</translation>
    </message>
    <message>
        <source>This set earns {points} right away.</source>
        <translation>このセットは今すぐ{points}点になります。</translation>
    </message>
    <message>
        <source>This set earns {points}, and waiting is unlikely to pay.</source>
        <translation>このセットは{points}点です。待ってもあまり増えそうにありません。</translation>
    </message>
    <message>
        <source>The round is nearly over, and an unsold set earns nothing.</source>
        <translation>もうすぐラウンドが終わります。売らないセットは点になりません。</translation>
    </message>
    <message>
        <source>{card} goes well with the cards in this hand.</source>
        <translation>{card}は、この手札によく合います。</translation>
    </message>
    <message>
        <source>The crate promises more than the basket.</source>
        <translation>かごより箱のほうがよさそうです。</translation>
    </message>
    <message>
        <source>There is time for a bigger set, which earns a bonus.</source>
        <translation>おまけのつく大きなセットをねらう時間があります。</translation>
    </message>
    <message>
        <source>{card} is the least likely to end up in a good set.</source>
        <translation>{card}は、いいセットに一番なりにくいカードです。</translation>
    </message>
    <message>
        <source>{card} can be spared, and is less use to {name}, who plays next.</source>
        <translation>{card}はなくてもよく、次の{name}の役にも立ちにくいカードです。</translation>
    </message>
    <message>
        <source>The round is nearly over, and this should leave least to pay.</source>
        <translation>もうすぐラウンドが終わります。これならマイナスが一番少なそうです。</translation>
    </message>
</context>
<context>
    <name>market rules</name>
    <message>
        <source>Collect sets</source>
        <translation>セットを集める</translation>
    </message>
    <message>
        <source>Everyone starts with five secret cards. Collect sets, and sell them for points.</source>
        <translation>ひみつの手札5枚で始めます。セットを集めて売ると、点数になります。</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>自分の番</translation>
    </message>
    <message>
        <source>Do one thing: take the top card of the crate or of the basket, sell a set, or pass.</source>
        <translation>できることは1つです。箱かかごの一番上のカードを取る、セットを売る、またはパスします。</translation>
    </message>
    <message>
        <source>A hand holds six cards. If you take a seventh, put one in the basket. It may not be just like the one that you took from there.</source>
        <translation>手札は6枚までです。7枚目を取ったら、1枚をかごにもどします。今かごから取ったのと同じカードはもどせません。</translation>
    </message>
    <message>
        <source>Selling</source>
        <translation>売る</translation>
    </message>
    <message>
        <source>Add up the numbers of your set. Four cards earn 4 more, and five cards earn 10 more. A set that is sold cannot grow.</source>
        <translation>セットの数字を合計します。4枚なら4点、5枚なら10点のおまけがつきます。売ったセットにカードは足せません。</translation>
    </message>
    <message>
        <source>The end of a round</source>
        <translation>ラウンドの終わり</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone has passed in a row. It also ends if, for three turns each, nobody sells or takes from the crate.</source>
        <translation>箱が空になるか、全員が続けてパスすると、ラウンドは終わります。3周のあいだ、だれも売らず箱からも取らないときも終わります。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>勝ち負け</translation>
    </message>
    <message>
        <source>Play the agreed number of rounds, or until a round ends with someone at the target, but ten rounds at most. The highest total wins, and a tie is shared.</source>
        <translation>決めたラウンド数まで、またはラウンドの終わりにだれかが目標の点数になるまで遊びます（最大10ラウンド）。合計が一番多い人の勝ちで、同点ならいっしょに勝ちです。</translation>
    </message>
</context>
<context>
    <name>menu</name>
    <message>
        <source>&amp;File</source>
        <extracomment>In a menu, &amp; marks the letter that opens it with Alt. It must differ between menus.</extracomment>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>ゲームを開く…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>フォルダーを取りこむ…</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>ゲームをはりつける</translation>
    </message>
    <message>
        <source>Export the history as CSV…</source>
        <translation>記録をCSVで書き出す…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>すべてバックアップ…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>待った（1手もどす）</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>文字を小さく</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Explain the pieces</source>
        <translation>カードやコマの説明</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>Tabletopについて</translation>
    </message>
</context>
<context>
    <name>miaui</name>
    <message>
        <source>Random</source>
        <translation>きまぐれ</translation>
    </message>
    <message>
        <source>Sends any diver, without looking at the fish.</source>
        <translation>魚を見ないで、てきとうにダイバーを送ります。</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>おきらく</translation>
    </message>
    <message>
        <source>Goes for the best fish, but counts nothing. A gentle rival.</source>
        <translation>一番いい魚をねらいますが、何も数えません。やさしい相手です。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>名人</translation>
    </message>
    <message>
        <source>Remembers every diver and fish, and plans for later rounds.</source>
        <translation>ダイバーも魚も全部覚えて、先のラウンドまで考えます。</translation>
    </message>
    <message>
        <source>Diver {diver} is almost sure to get the {fish}.</source>
        <translation>ダイバー{diver}なら、ほぼ確実に{fish}が取れます。</translation>
    </message>
    <message>
        <source>Diver {diver} has a good chance to get the {fish}.</source>
        <translation>ダイバー{diver}なら、{fish}が取れそうです。</translation>
    </message>
    <message>
        <source>With a bit of luck, diver {diver} gets the {fish}.</source>
        <translation>運がよければ、ダイバー{diver}で{fish}が取れます。</translation>
    </message>
    <message>
        <source>It is the only diver left.</source>
        <translation>残っているダイバーはこれだけです。</translation>
    </message>
    <message>
        <source>Diver {diver} should keep you away from the {fish}.</source>
        <translation>ダイバー{diver}なら、{fish}をよけられそうです。</translation>
    </message>
    <message>
        <source>Send diver {diver}, and save your better divers for later.</source>
        <translation>ダイバー{diver}を出して、強いダイバーはあとに取っておきましょう。</translation>
    </message>
    <message>
        <source>The bottom looks best, so it sends a big number.</source>
        <translation>海の底がよさそうなので、大きい数を送ります。</translation>
    </message>
    <message>
        <source>The middle looks best, so it sends a fairly big number.</source>
        <translation>まん中がよさそうなので、少し大きい数を送ります。</translation>
    </message>
    <message>
        <source>The top looks best, so it sends a small number.</source>
        <translation>水面がよさそうなので、小さい数を送ります。</translation>
    </message>
    <message>
        <source>Nothing looks tasty, so it tries to catch nothing.</source>
        <translation>おいしそうな魚がいないので、何も取らないようにします。</translation>
    </message>
    <message>
        <source>Any diver will do.</source>
        <translation>どのダイバーでもかまいません。</translation>
    </message>
    <message>
        <source>Miaui has no option {name}; it has {known}.</source>
        <translation>ミャウイにオプション{name}はありません。あるのは{known}です。</translation>
    </message>
    <message>
        <source>&quot;fish&quot; must hold {wanted} cards, not {found}.</source>
        <translation>&quot;fish&quot;のカードは{found}枚ではなく、{wanted}枚にしてください。</translation>
    </message>
    <message>
        <source>&quot;fish&quot; holds {found} × {card}, but the game has {most}.</source>
        <translation>&quot;fish&quot;に{card}が{found}枚ありますが、ゲームには{most}枚しかありません。</translation>
    </message>
    <message>
        <source>A Seagull cannot be among the first three of &quot;fish&quot;.</source>
        <translation>&quot;fish&quot;の最初の3枚にカモメは入れられません。</translation>
    </message>
    <message>
        <source>{card} at index {index} of &quot;fish&quot; is not a Miaui card.</source>
        <translation>&quot;fish&quot;の位置{index}の{card}は、ミャウイのカードではありません。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終わりました。</translation>
    </message>
    <message>
        <source>Nobody sits in seat {seat}; the seats are 0 to {last}.</source>
        <translation>席{seat}にはだれもいません。席は0から{last}です。</translation>
    </message>
    <message>
        <source>There is no diver {diver}; the divers are 1 to 12.</source>
        <translation>ダイバー{diver}はいません。ダイバーは1から12です。</translation>
    </message>
    <message>
        <source>{name} has already picked a diver in this round.</source>
        <translation>{name}はこのラウンドのダイバーをもう選びました。</translation>
    </message>
    <message>
        <source>{name} has already used diver {diver}.</source>
        <translation>{name}はダイバー{diver}をもう使いました。</translation>
    </message>
    <message>
        <source>Nothing caught yet</source>
        <translation>まだ何も取っていません</translation>
    </message>
    <message>
        <source>{name}’s basket</source>
        <translation>{name}のかご</translation>
    </message>
    <message>
        <source>{name}’s cat</source>
        <translation>{name}のネコ</translation>
    </message>
    <message>
        <source>Computer diver: {kind}</source>
        <translation>コンピューター：{kind}</translation>
    </message>
    <message>
        <source>{name} is in a tie</source>
        <translation>{name}はほかの人と同じ数です</translation>
    </message>
    <message>
        <source>Counting the baskets…</source>
        <translation>かごの中を数えています…</translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation>まとめて数える</translation>
    </message>
    <message>
        <source>{name}: {score}</source>
        <extracomment>Such as &quot;Ada: 12 points&quot;.</extracomment>
        <translation>{name}：{score}</translation>
    </message>
    <message>
        <source>The bigger its number, the deeper it dives.</source>
        <translation>数が大きいほど、深くもぐります。</translation>
    </message>
    <message>
        <source>It has already dived. Each diver dives once.</source>
        <translation>もうもぐりました。もぐれるのは1回ずつです。</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught: {fish}</source>
        <translation>{name}のダイバー{diver}が取ったもの：{fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught nothing</source>
        <translation>{name}のダイバー{diver}は何も取れませんでした</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught: {fish}</source>
        <translation>{name}のダイバー{diver}なら取れたもの：{fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught nothing</source>
        <translation>{name}のダイバー{diver}では何も取れなかったはずです</translation>
    </message>
    <message>
        <source>{catch} (the total changes by {gain})</source>
        <extracomment>{catch} is a whole sentence about a Seagull or a third Jellyfish; {gain} is like &quot;+10&quot;.</extracomment>
        <translation>{catch}（合計は{gain}）</translation>
    </message>
    <message>
        <source>What each diver would have caught</source>
        <translation>どのダイバーなら何が取れたか</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>できごと</translation>
    </message>
    <message>
        <source>The latest round comes first.</source>
        <translation>新しいラウンドが上です。</translation>
    </message>
    <message>
        <source>Earlier rounds are yours to remember until the end.</source>
        <translation>前のラウンドは、最後まで自分で覚えておきましょう。</translation>
    </message>
    <message>
        <source>Open the curtain, send the diver, dive, or go on</source>
        <translation>カーテンを開く／送る／もぐる／次へ</translation>
    </message>
    <message>
        <source>On the curtain: call that player</source>
        <translation>カーテンで、その人をよぶ</translation>
    </message>
    <message>
        <source>Pick the diver with that number</source>
        <translation>その数のダイバーを選ぶ</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Pick another diver</source>
        <translation>別のダイバーを選ぶ</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>お助け</translation>
    </message>
    <message>
        <source>Leaf through the open baskets</source>
        <translation>公開されたかごを順に見る</translation>
    </message>
    <message>
        <source>During a dive: fast or normal</source>
        <translation>ダイブ中：速さを切りかえる</translation>
    </message>
    <message>
        <source>During a dive: skip it</source>
        <translation>ダイブ中：スキップ</translation>
    </message>
    <message>
        <source>Show the last dive again</source>
        <translation>前のダイブをもう一度見る</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>リプレイ中：1ラウンド前・後へ</translation>
    </message>
    <message>
        <source>This is your cat. Fill its basket with the tastiest fish!</source>
        <translation>これがあなたのネコです。かごをおいしい魚でいっぱいにしましょう！</translation>
    </message>
    <message>
        <source>Each round, three cards swim in. The number on each is its points.</source>
        <translation>ラウンドごとに、カードが3枚泳いできます。書いてある数が点数です。</translation>
    </message>
    <message>
        <source>The Tuna is worth 12! It lies at the bottom: the biggest number gets it.</source>
        <translation>マグロは12点！海の底の魚は、一番大きい数を出した人のものです。</translation>
    </message>
    <message>
        <source>These are your divers. Big numbers dive deep. Pick the 11.</source>
        <translation>これがあなたのダイバーです。大きい数ほど深くもぐります。11を選びましょう。</translation>
    </message>
    <message>
        <source>All the divers jump in together. Watch yours!</source>
        <translation>ダイバーがいっせいに飛びこみます。自分のダイバーを見ていてね！</translation>
    </message>
    <message>
        <source>Yum, 12 points! Only you can see your whole basket.</source>
        <translation>やった、12点！かごの中を全部見られるのは自分だけです。</translation>
    </message>
    <message>
        <source>The Tigerfish is at the top, which goes to the smallest number.</source>
        <translation>トラウオは水面にいます。水面は、一番小さい数の人のものです。</translation>
    </message>
    <message>
        <source>Each diver dives only once, so your 11 is gone. Pick the 1.</source>
        <translation>もぐれるのは1回ずつなので、11はもう使えません。1を選びましょう。</translation>
    </message>
    <message>
        <source>Who gets stung? The middle goes to the next biggest.</source>
        <translation>さされるのはだれかな？まん中は、2番目に大きい数の人のものです。</translation>
    </message>
    <message>
        <source>That glowing Lantern is worth 7. Try for it with your 9.</source>
        <translation>光っているチョウチンは7点。9でねらってみましょう。</translation>
    </message>
    <message>
        <source>Oh! Somebody had the same idea.</source>
        <translation>あっ！同じことを考えた人がいました。</translation>
    </message>
    <message>
        <source>Careful! A Jellyfish costs points, and whoever gets there must take it.</source>
        <translation>注意！クラゲは点がへります。たどり着いた人は、かならず取ります。</translation>
    </message>
    <message>
        <source>A tie! Kiti settles it: a star hops along the beach, and the first tied cat that it comes to goes first.</source>
        <translation>同点！キティが決めます。星が浜辺をはねていき、最初にたどり着いた同点のネコが先です。</translation>
    </message>
    <message>
        <source>The Lantern is yours. Now for the Seagull…</source>
        <translation>チョウチンが取れました。さて、カモメは…</translation>
    </message>
    <message>
        <source>A Seagull steals the top card of its catcher’s basket, good or bad. This time it took the Jellyfish. Lucky!</source>
        <translation>カモメは、取った人のかごの一番上のカードを何でも持っていきます。今回はクラゲでした。ラッキー！</translation>
    </message>
    <message>
        <source>Kiti moves on after every round.</source>
        <translation>キティはラウンドごとに、となりへ動きます。</translation>
    </message>
    <message>
        <source>After a Lantern, the next card there lies face down. You caught the Lantern, so only you can see this Tuna!</source>
        <translation>チョウチンのあと、その場所の次のカードはうら向きです。このマグロが見えるのは、チョウチンを取ったあなただけ！</translation>
    </message>
    <message>
        <source>Send your best diver: the 12.</source>
        <translation>一番強いダイバー、12を送りましょう。</translation>
    </message>
    <message>
        <source>The others have no idea what is down there…</source>
        <translation>ほかのみんなは、底に何がいるか知りません…</translation>
    </message>
    <message>
        <source>Stung? Collect three Jellyfish, and all three escape.</source>
        <translation>さされちゃった？クラゲは3びき集めると、全部にげていきます。</translation>
    </message>
    <message>
        <source>After twelve rounds, the basket with the most points wins.</source>
        <translation>12ラウンドのあと、かごの点数が一番多い人の勝ちです。</translation>
    </message>
    <message>
        <source>When several people play, take turns to pick while the others look away. Then everybody watches the dive.</source>
        <translation>何人かで遊ぶときは、1人ずつ選び、ほかの人はよそを向きます。ダイブはみんなで見ましょう。</translation>
    </message>
    <message>
        <source>Now send it.</source>
        <translation>では、送りましょう。</translation>
    </message>
    <message>
        <source>Open Baskets</source>
        <translation>かご公開</translation>
    </message>
    <message>
        <source>Catches and used divers stay in sight.</source>
        <translation>取った魚と使ったダイバーがずっと見えます。</translation>
    </message>
    <message>
        <source>No Fighting</source>
        <translation>けんかなし</translation>
    </message>
    <message>
        <source>No Kiti: after a tie, the fish pile up.</source>
        <translation>キティなし。同じ数なら魚がたまります。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>追加ルール</translation>
    </message>
    <message>
        <source>Look out for</source>
        <translation>注目のカード</translation>
    </message>
    <message>
        <source>{space}: {fish}</source>
        <extracomment>Such as &quot;Bottom: Tigerfish 7&quot;.</extracomment>
        <translation>{space}：{fish}</translation>
    </message>
    <message>
        <source>Ties for the bottom and the middle, in order: {names}</source>
        <translation>海の底とまん中で同じ数のとき、勝つ順：{names}</translation>
    </message>
    <message>
        <source>Ties for the top, in order: {names}</source>
        <translation>水面で同じ数のとき、勝つ順：{names}</translation>
    </message>
    <message>
        <source>{name} sends diver {diver}</source>
        <translation>{name}がダイバー{diver}を送ります</translation>
    </message>
    <message>
        <source>{name}’s basket holds {score}, oldest first: {fish}</source>
        <translation>{name}のかごは{score}。古い順に：{fish}</translation>
    </message>
    <message>
        <source>Divers that {name} has used: {divers}</source>
        <translation>{name}が使ったダイバー：{divers}</translation>
    </message>
    <message>
        <source>Send diver {diver}</source>
        <translation>ダイバー{diver}を送る</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>お助け</translation>
    </message>
    <message>
        <source>What the Expert would send. The game is marked.</source>
        <translation>名人ならどれを送るか教えます。「お助けあり」と記録されます。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだ</translation>
    </message>
    <message>
        <source>{name}, your diver {diver} is ready</source>
        <translation>{name}、ダイバー{diver}の準備ができました</translation>
    </message>
    <message>
        <source>{name}, tap a diver to send it</source>
        <translation>{name}、出すダイバーをタップしましょう</translation>
    </message>
    <message>
        <source>{name}, pick a diver</source>
        <translation>{name}、ダイバーを選びましょう</translation>
    </message>
    <message>
        <source>The others are still picking.</source>
        <translation>ほかの人がまだ選んでいます。</translation>
    </message>
    <message>
        <source>First pick one of your divers.</source>
        <translation>先にダイバーを選んでください。</translation>
    </message>
    <message>
        <source>Send a diver</source>
        <translation>ダイバーを送る</translation>
    </message>
    <message>
        <source>The pointer would give your diver away</source>
        <translation>ポインターでダイバーがばれてしまいます</translation>
    </message>
    <message>
        <source>So click the button to send it.</source>
        <translation>ボタンをクリックして送り出しましょう。</translation>
    </message>
    <message>
        <source>Big numbers dive deep, small ones stay at the top. Each dives once.</source>
        <translation>大きい数は深く、小さい数は浅くもぐります。各1回だけ。</translation>
    </message>
    <message>
        <source>Points if the others dive the same. Ringed: the diver sent.</source>
        <translation>ほかの人が同じ手のときの点数。金のわくが実際の手。</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>ラウンドごとの点数レース</translation>
    </message>
    <message>
        <source>Round {round}: which diver catches what</source>
        <translation>ラウンド{round}：どのダイバーで何が取れる？</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Divers</source>
        <translation>ダイバー</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Round {round}: {names} share the lead</source>
        <translation>ラウンド{round}：{names}が同点でトップ</translation>
    </message>
    <message>
        <source>Round {round}: {names} keeps the lead</source>
        <translation>ラウンド{round}：{names}がトップのまま</translation>
    </message>
    <message>
        <source>Round {round}: {names} takes the lead</source>
        <translation>ラウンド{round}：{names}がトップに</translation>
    </message>
    <message>
        <source>Catch the best fish</source>
        <translation>一番いい魚をつかまえよう</translation>
    </message>
    <message>
        <source>Each round, three cards lie in the lagoon: at the bottom, in the middle and at the top. After twelve rounds, the basket with the most points wins. Equal baskets share the win.</source>
        <translation>ラウンドごとに、海の底、まん中、水面に1枚ずつカードがならびます。12ラウンドのあと、かごの点数が一番多い人の勝ちです。同点なら、そろって勝ちです。</translation>
    </message>
    <message>
        <source>You may look through your own basket, but you see only the top card of the others. Try to remember what they caught, and which divers they have used!</source>
        <translation>自分のかごは全部見られますが、ほかの人のかごは一番上しか見えません。だれが何を取り、どのダイバーを使ったか、覚えておきましょう！</translation>
    </message>
    <message>
        <source>You have twelve divers, numbered 1 to 12, and each dives once. Everyone picks one in secret, and then all dive together.</source>
        <translation>ダイバーは1から12までいて、もぐれるのは1回ずつです。みんながこっそり1枚選び、いっせいにもぐります。</translation>
    </message>
    <message>
        <source>Kiti settles ties</source>
        <translation>同じ数ならキティが決めます</translation>
    </message>
    <message>
        <source>The biggest number dives deepest and takes the bottom card. The next biggest takes the middle, and the smallest of the rest takes the top. You must take the card that you get to, good or bad.</source>
        <translation>一番大きい数が一番深くもぐり、底のカードを取ります。次に大きい数がまん中、残りで一番小さい数が水面です。たどり着いたカードは、よくても悪くても取ります。</translation>
    </message>
    <message>
        <source>When cats send the same number, Kiti’s star hops along the beach. The first of those cats that it comes to goes first. For the bottom and the middle it follows the arrow beside the down sign; for the top, the arrow beside the up sign. From one end of the beach it hops to the other.</source>
        <translation>同じ数を出すと、キティの星が浜辺をはねていきます。最初にたどり着いたネコが先です。底とまん中は「下」のしるしの矢印、水面は「上」のしるしの矢印の向きに進みます。はしまで行くと、反対のはしへとびます。</translation>
    </message>
    <message>
        <source>Kiti starts beside the youngest and moves on after every round.</source>
        <translation>キティは一番年下の人のとなりから始めて、ラウンドごとに動きます。</translation>
    </message>
    <message>
        <source>Lantern-of-the-Sea</source>
        <translation>ウミチョウチン</translation>
    </message>
    <message>
        <source>The next card in the Lantern’s space lies face down, and only the Lantern’s catcher may peek at it. It is turned up when somebody catches it.</source>
        <translation>チョウチンがいた場所の次のカードはうら向きになり、チョウチンを取った人だけがのぞけます。だれかが取ると表になります。</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>クラゲ</translation>
    </message>
    <message>
        <source>A Jellyfish costs 10 or 15 points. But as soon as there are three in your basket, all three escape.</source>
        <translation>クラゲはマイナス10点か15点です。でも、かごに3びきそろうと、すぐに全部にげていきます。</translation>
    </message>
    <message>
        <source>Seagull</source>
        <translation>カモメ</translation>
    </message>
    <message>
        <source>A Seagull flies off with the top card of your basket. That is sad if it is a Tuna, and lovely if it is a Jellyfish.</source>
        <translation>カモメは、かごの一番上のカードを持っていきます。マグロならがっかり、クラゲなら大よろこびです。</translation>
    </message>
    <message>
        <source>Open Baskets: everyone sees every basket and every used diver.</source>
        <translation>かご公開：全員のかごと使ったダイバーが、みんなに見えます。</translation>
    </message>
    <message>
        <source>No Fighting: there is no Kiti. Divers who tie for a space go home with nothing, and its fish stay. Whoever wins that space later takes them all, oldest first.</source>
        <translation>けんかなし：キティはいません。同じ数で取り合ったダイバーは手ぶらで帰り、魚はそこに残ります。あとでその場所を取った人が、古い順に全部もらいます。</translation>
    </message>
    <message>
        <source>Who is youngest?</source>
        <translation>一番年下はだれ？</translation>
    </message>
    <message>
        <source>Kiti, who settles ties, starts beside them.</source>
        <translation>同じ数の勝負を決めるキティが、その人のとなりに立ちます。</translation>
    </message>
    <message>
        <source>The speed of a dive</source>
        <translation>ダイブの速さ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>1つずつ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Points caught</source>
        <translation>取った点数</translation>
    </message>
    <message>
        <source>Largest catch</source>
        <translation>一番の大物</translation>
    </message>
    <message>
        <source>No catch for {names} this time</source>
        <translation>{names}は、今回は何も取れません</translation>
    </message>
    <message>
        <source>A Lantern! The next fish lies face down; only {name} may peek</source>
        <translation>チョウチン！次の魚はうら向きで、{name}だけがのぞけます</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Everyone is ready to dive</source>
        <translation>ラウンド {round} / {rounds}  ·  みんな準備ができました</translation>
    </message>
    <message>
        <source>The diving is over. Time to count the baskets!</source>
        <translation>ダイブはおしまい。かごの中を数えましょう！</translation>
    </message>
    <message>
        <source>Kiti settles ties: a star hops along the beach, and the first tied cat that it comes to goes first. Kiti’s signs show which way it hops for deep cards, and which way for the top.</source>
        <translation>同点はキティが決めます。星が浜辺をはねていき、最初にたどり着いたネコが先です。深いカードと水面のカードでの向きは、キティのしるしでわかります。</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the deepest, and gets to the bottom</source>
        <translation>{name}は{diver}で一番深く、底に着きました</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the next deepest, and gets to the middle</source>
        <translation>{name}は{diver}で次に深く、まん中に着きました</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the shallowest, and stays at the top</source>
        <translation>{name}は{diver}で一番浅く、水面に残りました</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Still to pick: {names}</source>
        <translation>ラウンド {round} / {rounds}  ·  まだの人：{names}</translation>
    </message>
    <message>
        <source>Your diver is picked, but you may look at your basket.</source>
        <translation>ダイバーはもう選びましたが、かごは見られます。</translation>
    </message>
    <message>
        <source>Your Lantern has a face-down fish to show you.</source>
        <translation>チョウチンが、うら向きの魚を見せてくれます。</translation>
    </message>
    <message>
        <source>Pick in any order: tap your cat to go next.</source>
        <translation>順番は自由です。次の人は自分のネコをタップ。</translation>
    </message>
    <message>
        <source>Everybody look! Diving in {count}…</source>
        <translation>みんな見て！あと{count}でもぐります…</translation>
    </message>
    <message>
        <source>Everybody look! Dive when all of you are watching.</source>
        <translation>みんな見て！全員が見たら、もぐりましょう。</translation>
    </message>
    <message>
        <source>Each of you has one diver left, so there is nothing to pick.</source>
        <translation>ダイバーは残り1枚ずつなので、選ぶ必要はありません。</translation>
    </message>
    <message>
        <source>Everyone has picked.</source>
        <translation>全員が選びました。</translation>
    </message>
    <message>
        <source>Dive!</source>
        <translation>もぐる！</translation>
    </message>
    <message>
        <source>Watch this round’s dive first.</source>
        <translation>先にこのラウンドのダイブを見ましょう。</translation>
    </message>
    <message>
        <source>Nobody has dived yet.</source>
        <translation>まだだれももぐっていません。</translation>
    </message>
    <message numerus="yes">
        <source>The turtle has fish for %n more round(s).</source>
        <translation>
            <numerusform>カメはあと%nラウンド分の魚を持っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may peek</source>
        <translation>{name}だけ見られます</translation>
    </message>
    <message>
        <source>{name}’s secret</source>
        <translation>{name}のひみつ</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>The three depths of the lagoon.</extracomment>
        <translation>海の底</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>まん中</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Biggest number</source>
        <extracomment>Very short signs: which diver wins the space.</extracomment>
        <translation>一番大きい</translation>
    </message>
    <message>
        <source>Next biggest</source>
        <translation>次に大きい</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>一番小さい</translation>
    </message>
    <message>
        <source>The bottom goes first, to the biggest number.</source>
        <translation>最初に、一番大きい数が海の底を取ります。</translation>
    </message>
    <message>
        <source>The middle goes second, to the biggest number that is left.</source>
        <translation>2番目に、残りで一番大きい数がまん中を取ります。</translation>
    </message>
    <message>
        <source>The top goes last, to the smallest number that is left.</source>
        <translation>最後に、残りで一番小さい数が水面を取ります。</translation>
    </message>
    <message>
        <source>{name} has picked a diver</source>
        <translation>{name}がダイバーを選びました</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>最後のラウンド！</translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>あと%nラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie! {names} dived {diver}. Follow Kiti’s star…</source>
        <translation>同点！{names}は{diver}です。キティの星は…</translation>
    </message>
    <message>
        <source>{names} dived {diver}; Kiti’s star came to {name} first</source>
        <translation>{names}は{diver}。キティの星は、先に{name}に着きました</translation>
    </message>
    <message>
        <source>The next fish here lies face down. Only the Lantern’s catcher may peek.</source>
        <translation>次にこの場所に来る魚はうら向き。チョウチンを取った人だけがのぞけます。</translation>
    </message>
    <message>
        <source>It stings! But three in one basket all escape.</source>
        <translation>チクッ！でも、かごに3びきそろうと全部にげます。</translation>
    </message>
    <message>
        <source>It flies off with the top card of its catcher’s basket.</source>
        <translation>取った人のかごの、一番上のカードを持っていきます。</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the bottom: {fish}.</source>
        <translation>海の底のうら向きのカードは{fish}。あなただけのひみつです。</translation>
    </message>
    <message>
        <source>Only you know the face-down card in the middle: {fish}.</source>
        <translation>まん中のうら向きのカードは{fish}。あなただけのひみつです。</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the top: {fish}.</source>
        <translation>水面のうら向きのカードは{fish}。あなただけのひみつです。</translation>
    </message>
    <message>
        <source>No diver is left for the middle, so its fish stay</source>
        <translation>まん中を取るダイバーがいないので、魚は残ります</translation>
    </message>
    <message>
        <source>No diver is left for the top, so its fish stay</source>
        <translation>水面を取るダイバーがいないので、魚は残ります</translation>
    </message>
    <message>
        <source>face-down fish</source>
        <translation>うら向きの魚</translation>
    </message>
    <message>
        <source>{kind} {points}</source>
        <extracomment>A card and its points, such as &quot;Tigerfish 7&quot;.</extracomment>
        <translation>{kind}{points}</translation>
    </message>
    <message>
        <source>The lagoon</source>
        <translation>ラグーン</translation>
    </message>
    <message>
        <source>Your secret</source>
        <translation>あなたのひみつ</translation>
    </message>
    <message>
        <source>Your divers</source>
        <translation>あなたのダイバー</translation>
    </message>
    <message>
        <source>Diver {diver}</source>
        <translation>ダイバー{diver}</translation>
    </message>
    <message>
        <source>Baskets</source>
        <translation>かご</translation>
    </message>
    <message>
        <source>You may see only the top card.</source>
        <translation>見られるのは一番上のカードだけです。</translation>
    </message>
    <message>
        <source>This card lies face down; only {name} may peek</source>
        <translation>うら向きのカードです。{name}だけがのぞけます</translation>
    </message>
    <message>
        <source>{name}’s basket is empty</source>
        <translation>{name}のかごは空です</translation>
    </message>
    <message>
        <source>On top of {name}’s basket: {fish}</source>
        <translation>{name}のかごの一番上：{fish}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>ラウンド {round} / {rounds}</translation>
    </message>
    <message>
        <source>{name} {diver}</source>
        <extracomment>A player and their diver&apos;s number, as one item of a list.</extracomment>
        <translation>{name}は{diver}</translation>
    </message>
    <message>
        <source>Round {round}: {divers}</source>
        <translation>ラウンド{round}：{divers}</translation>
    </message>
    <message>
        <source>{names} both dived {diver}; the fish stay</source>
        <translation>{names}はどちらも{diver}。魚は残ります</translation>
    </message>
    <message>
        <source>{names} all dived {diver}; the fish stay</source>
        <translation>{names}はみんな{diver}。魚は残ります</translation>
    </message>
    <message>
        <source>{name} turns up the hidden card: the {fish}!</source>
        <translation>{name}がうら向きのカードをめくると…{fish}！</translation>
    </message>
    <message>
        <source>Ouch! {name} is stung by the {fish}</source>
        <translation>いたい！{name}が{fish}にさされました</translation>
    </message>
    <message>
        <source>A Seagull lands on {name}’s basket</source>
        <translation>{name}のかごにカモメが来ました</translation>
    </message>
    <message>
        <source>{name} catches the {fish}</source>
        <extracomment>{fish} has any gender, as in &quot;Tigerfish 7&quot;: a colon may stand for &quot;the&quot;.</extracomment>
        <translation>{name}が{fish}を取りました</translation>
    </message>
    <message>
        <source>{name}’s basket is empty, so the Seagull leaves hungry</source>
        <translation>{name}のかごは空。カモメははらぺこで帰ります</translation>
    </message>
    <message>
        <source>The Seagull flies off with {name}’s {fish}</source>
        <translation>カモメが{name}の{fish}を持っていきました</translation>
    </message>
    <message>
        <source>Three Jellyfish! They escape from {name}’s basket</source>
        <translation>クラゲが3びき！{name}のかごからにげていきます</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Pick a diver!</source>
        <translation>ラウンド{round}／{rounds}  ·  ダイバーを選ぼう！</translation>
    </message>
    <message>
        <source>Your diver {diver} is ready. The others are still picking.</source>
        <translation>ダイバー{diver}の準備ができました。ほかの人はまだ選んでいます。</translation>
    </message>
</context>
<context>
    <name>phones</name>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>{yes} allows it, {no} refuses.</source>
        <translation>{yes}で許可、{no}でことわります。</translation>
    </message>
    <message>
        <source>In favour so far: {names}</source>
        <translation>ここまでの賛成：{names}</translation>
    </message>
    <message>
        <source>Allow it only if you know who this is.</source>
        <translation>だれなのかわかるときだけ許可してください。</translation>
    </message>
    <message>
        <source>Careful: another phone is playing that seat right now.</source>
        <translation>注意：その席では今、別のスマホが遊んでいます。</translation>
    </message>
    <message>
        <source>It will see that seat’s secrets. Is it really {name}?</source>
        <translation>その席のひみつが見えるようになります。本当に{name}ですか？</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>公開アドレス</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>For a distant friend: the address of a tunnel or VPN of yours that leads here. Leave it empty to play at home.</source>
        <translation>遠くの友だち用：ここにつながるトンネルやVPNのアドレス。家で遊ぶときは空にします。</translation>
    </message>
    <message>
        <source>The code now leads to this address. If your tunnel is not running, empty the field.</source>
        <translation>コードはこのアドレスにつながります。トンネルが動いていなければ、空にしてください。</translation>
    </message>
    <message>
        <source>In Windows’ settings, make this Wi-Fi a Private network. Under “Allow an app through firewall”, tick Tabletop.</source>
        <translation>Windowsの設定で、このWi-Fiをプライベートネットワークにします。「ファイアウォールによるアプリケーションの許可」でTabletopを選びます。</translation>
    </message>
    <message>
        <source>In System Settings, allow Tabletop under Firewall and under Local Network.</source>
        <translation>システム設定の「ファイアウォール」と「ローカルネットワーク」で、Tabletopを許可します。</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open TCP port {port}.</source>
        <translation>ファイアウォールがあれば、TCPポート{port}を開けます。</translation>
    </message>
    <message>
        <source>Put the phones on the same Wi-Fi as this computer.</source>
        <translation>スマホを、このコンピューターと同じWi-Fiにつなぎます。</translation>
    </message>
    <message>
        <source>Avoid a guest or hotel network: those keep devices apart.</source>
        <translation>ゲスト用やホテルのネットワークは、機器どうしがつながらないのでさけます。</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phones and on this computer.</source>
        <translation>スマホとこのコンピューターのVPNを切ります。</translation>
    </message>
    <message>
        <source>Or turn on one phone’s hotspot, connect this computer and the other phones to it, and choose the new address below.</source>
        <translation>または、1台のスマホのテザリングにこのコンピューターとほかのスマホをつなぎ、下で新しいアドレスを選びます。</translation>
    </message>
    <message>
        <source>No phone arriving?</source>
        <translation>スマホがつながらない？</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>さがし直す</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>このコンピューターのアドレス</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使う</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>The QR code to join by</source>
        <translation>参加用のQRコード</translation>
    </message>
    <message>
        <source>Point your phone’s camera here</source>
        <translation>スマホのカメラをここに向けます</translation>
    </message>
    <message>
        <source>or open this address in its browser</source>
        <translation>またはブラウザーでこのアドレスを開き</translation>
    </message>
    <message>
        <source>and type</source>
        <translation>これを入力</translation>
    </message>
    <message>
        <source>Whoever has no phone plays at this computer.</source>
        <translation>スマホのない人は、このコンピューターで遊びます。</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>スマホをやめる</translation>
    </message>
    <message>
        <source>Windows will now ask whether Tabletop may use the network. Allow it on private networks. If you cancel, Windows keeps phones out and does not ask again.</source>
        <translation>Tabletopがネットワークを使ってよいか、Windowsがたずねます。プライベートネットワークで許可してください。キャンセルするとスマホはつながらず、二度と聞かれません。</translation>
    </message>
    <message>
        <source>macOS may now ask whether Tabletop may accept connections, or find devices on the local network. Allow both, or phones cannot reach this computer.</source>
        <translation>接続の受け入れや、ローカルネットワークの機器の検索について、macOSがたずねることがあります。両方を許可しないと、スマホがつながりません。</translation>
    </message>
    <message>
        <source>Let phones in</source>
        <translation>スマホを受け入れる</translation>
    </message>
    <message>
        <source>The game goes on at this computer, and every phone loses its seat.</source>
        <translation>ゲームはこのコンピューターで続き、スマホの席はなくなります。</translation>
    </message>
    <message>
        <source>To play with phones again, everyone must scan a new code.</source>
        <translation>またスマホで遊ぶには、全員が新しいコードを読み取ります。</translation>
    </message>
    <message>
        <source>Stop playing with phones?</source>
        <translation>スマホで遊ぶのをやめますか？</translation>
    </message>
    <message>
        <source>Help and addresses</source>
        <translation>ヘルプとアドレス</translation>
    </message>
    <message>
        <source>Back to the seats</source>
        <translation>席にもどる</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) choosing a seat…</source>
        <translation>
            <numerusform>%n台のスマホが席を選んでいます…</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>席をわたす…</translation>
    </message>
    <message>
        <source>Waiting for a phone</source>
        <translation>スマホを待っています</translation>
    </message>
    <message>
        <source>To move a seat to a phone, scan the code and pick it. You then allow it here.</source>
        <translation>席をスマホに移すには、コードを読み取って席を選び、ここで許可します。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このコンピューター</translation>
    </message>
    <message>
        <source>Removes this phone. The seat waits for another.</source>
        <translation>このスマホを外します。席は別のスマホを待ちます。</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>別のスマホ</translation>
    </message>
    <message>
        <source>At least one person must stay in the game.</source>
        <translation>少なくとも1人は、ゲームに残る必要があります。</translation>
    </message>
    <message>
        <source>Waiting for {names} to connect.</source>
        <translation>{names}の接続を待っています。</translation>
    </message>
    <message>
        <source>This phone has no seat at the table. Join again.</source>
        <translation>このスマホには席がありません。もう一度参加してください。</translation>
    </message>
    <message>
        <source>Something went wrong at the table. Try again.</source>
        <translation>テーブルで問題が起きました。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>お助け</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>テーブルをさがしています…</translation>
    </message>
    <message>
        <source>Check your Wi-Fi. Your seat is kept.</source>
        <translation>Wi-Fiを確かめてください。席はそのままです。</translation>
    </message>
    <message>
        <source>The table did not answer. Try again.</source>
        <translation>テーブルから返事がありません。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>ゲームを読みこめませんでした。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再チャレンジ</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>テーブルに参加</translation>
    </message>
    <message>
        <source>Type the code from the big screen, or scan its QR code.</source>
        <translation>大きな画面のコードを入力するか、QRコードを読み取ります。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Delete the last digit</source>
        <translation>最後の数字を消す</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>席をふやす</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>これで決定</translation>
    </message>
    <message>
        <source>Leave seat</source>
        <translation>席を立つ</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>ここにすわる</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備OK</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>At the computer</source>
        <translation>コンピューターで</translation>
    </message>
    <message>
        <source>That seat is not free. Pick another.</source>
        <translation>その席は空いていません。別の席を選んでください。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>自分の番</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>まだ何も起きていません。</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>音はオン</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>音はオフ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Show what happened</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>このゲームをあきらめますか？</translation>
    </message>
    <message>
        <source>It ends for everyone, once all have agreed.</source>
        <translation>全員が賛成すると、ゲームは終わります。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>賛成</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>ほかの人を待っています。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>テーブルを見る</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to Wi-Fi.</source>
        <translation>このコンピューターは家のネットワークにつながっていません。Wi-Fiにつないでください。</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>ホストの許可を待っています。</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>ホストに許可されませんでした。</translation>
    </message>
    <message>
        <source>Waiting for the host to choose a game.</source>
        <translation>ホストがゲームを選ぶのを待っています。</translation>
    </message>
    <message>
        <source>Pick your seat.</source>
        <translation>席を選びましょう。</translation>
    </message>
    <message>
        <source>Waiting for the game to start.</source>
        <translation>ゲームの開始を待っています。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>用意はいい？</translation>
    </message>
    <message>
        <source>{name} has paused the game.</source>
        <translation>{name}がゲームを一時停止しました。</translation>
    </message>
    <message>
        <source>{name} asks to take back the last move.</source>
        <translation>{name}が「待った」を求めています。</translation>
    </message>
    <message>
        <source>{name} asks to give up this game.</source>
        <translation>{name}が、このゲームをやめたいそうです。</translation>
    </message>
    <message>
        <source>The last move was taken back.</source>
        <translation>最後の手をもどしました。</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>ゲームをあきらめました。</translation>
    </message>
    <message>
        <source>Answer the open question first.</source>
        <translation>先に今の質問に答えてください。</translation>
    </message>
    <message>
        <source>{name} said no.</source>
        <translation>{name}がことわりました。</translation>
    </message>
    <message>
        <source>The host said no.</source>
        <translation>ホストがことわりました。</translation>
    </message>
    <message>
        <source>You have made too many calls in this game.</source>
        <translation>このゲームでの声かけが多すぎます。</translation>
    </message>
    <message>
        <source>You have made too many notes in this game.</source>
        <translation>このゲームでのメモが多すぎます。</translation>
    </message>
    <message>
        <source>There is a hint only when it is your turn.</source>
        <translation>お助けは、自分の番だけ使えます。</translation>
    </message>
    <message>
        <source>{name}’s phone was removed.</source>
        <translation>{name}のスマホを外しました。</translation>
    </message>
    <message>
        <source>A computer player now plays for {name}.</source>
        <translation>{name}のかわりに、コンピューターが遊びます。</translation>
    </message>
    <message>
        <source>{name} now plays at the computer.</source>
        <translation>{name}は、コンピューターの画面で遊びます。</translation>
    </message>
    <message>
        <source>{name}’s seat has moved to a new phone.</source>
        <translation>{name}の席が、新しいスマホに移りました。</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name}が参加しました。</translation>
    </message>
    <message>
        <source>No game is being set up just now.</source>
        <translation>今は、準備中のゲームがありません。</translation>
    </message>
    <message>
        <source>This link is out of date. Scan the code on the big screen again.</source>
        <translation>このリンクは古くなりました。大きな画面のコードをもう一度読み取ってください。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait half a minute, or scan the QR code.</source>
        <translation>コードのまちがいが多すぎます。30秒待つか、QRコードを読み取ってください。</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>大きな画面のコードとちがいます。</translation>
    </message>
    <message>
        <source>Joining is closed. Ask the host to open it.</source>
        <translation>受付は閉じています。ホストに開けてもらってください。</translation>
    </message>
    <message>
        <source>{name} typed the code, and asks to join.</source>
        <translation>{name}がコードを入力し、参加を求めています。</translation>
    </message>
    <message>
        <source>A phone asks for {name}’s seat.</source>
        <translation>スマホが{name}の席を求めています。</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>テーブルは満席です。</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>このアドレスには何もありません。</translation>
    </message>
    <message>
        <source>This address takes only {method} requests.</source>
        <translation>このアドレスは{method}リクエストだけを受けつけます。</translation>
    </message>
    <message>
        <source>A phone can ask only for {known}.</source>
        <translation>スマホから求められるのは{known}だけです。</translation>
    </message>
    <message>
        <source>You are not in a game just now.</source>
        <translation>今はゲームに参加していません。</translation>
    </message>
    <message>
        <source>A game is being played.</source>
        <translation>ゲームの最中です。</translation>
    </message>
    <message>
        <source>{address} is not an IP address such as 192.168.1.20.</source>
        <translation>{address}は、192.168.1.20のようなIPアドレスではありません。</translation>
    </message>
    <message>
        <source>{address} is not an address such as https://table.example.org.</source>
        <translation>{address}は、https://table.example.orgのようなアドレスではありません。</translation>
    </message>
    <message>
        <source>Another program is using port {port}.</source>
        <translation>ポート{port}は、別のプログラムが使っています。</translation>
    </message>
    <message>
        <source>{address} is not an address of this computer.</source>
        <translation>{address}は、このコンピューターのアドレスではありません。</translation>
    </message>
    <message>
        <source>Tabletop cannot listen on {address}: {cause}.</source>
        <translation>{address}で接続を待てません：{cause}</translation>
    </message>
    <message>
        <source>The request is larger than the limit of {limit} kB.</source>
        <translation>リクエストが上限の{limit} kBをこえています。</translation>
    </message>
    <message>
        <source>Use the address that the big screen shows.</source>
        <translation>大きな画面に出ているアドレスを使ってください。</translation>
    </message>
    <message>
        <source>Too many requests. Wait a second.</source>
        <translation>リクエストが多すぎます。少し待ってください。</translation>
    </message>
    <message>
        <source>The body of the request must be a JSON object, in UTF-8.</source>
        <translation>リクエストの本文は、UTF-8のJSONオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>リクエストがとどくのに時間がかかりすぎました。</translation>
    </message>
    <message>
        <source>The request cannot be read.</source>
        <translation>リクエストを読めません。</translation>
    </message>
    <message>
        <source>There are too many connections to the table.</source>
        <translation>テーブルへの接続が多すぎます。</translation>
    </message>
    <message>
        <source>Play with phones</source>
        <translation>スマホで遊ぶ</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>No phone</source>
        <translation>スマホなし</translation>
    </message>
    <message>
        <source>This player has joined with a phone.</source>
        <translation>この人はスマホで参加しています。</translation>
    </message>
    <message>
        <source>The player stays, and uses this computer.</source>
        <translation>この人は残り、このコンピューターを使います。</translation>
    </message>
    <message>
        <source>Remove the phone</source>
        <translation>スマホを外す</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続中</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>{name}: {where}</source>
        <translation>{name}：{where}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message>
        <source>The clues prove that {name}’s card can be played.</source>
        <translation>ヒントから、{name}のカードは出せるとわかります。</translation>
    </message>
    <message>
        <source>The clues and the cards in sight prove that {name}’s card can be played.</source>
        <translation>ヒントと見えているカードから、{name}のカードは出せるとわかります。</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and there is a fuse to spare for a guess.</source>
        <translation>{name}の最後の番で、導火線にもよゆうがあるので、ためしに出します。</translation>
    </message>
    <message>
        <source>{name} has no better move, so a card has to be tried.</source>
        <translation>{name}にはほかによい手がないので、1枚ためします。</translation>
    </message>
    <message>
        <source>The clues prove that {name}’s card is no longer needed.</source>
        <translation>ヒントから、{name}のカードはもういらないとわかります。</translation>
    </message>
    <message>
        <source>{name} has worked out that the team can do without this card.</source>
        <translation>{name}は、このカードがなくてもこまらないと考えました。</translation>
    </message>
    <message>
        <source>{name} wins back a clue token by discarding the oldest card that has no clue.</source>
        <translation>{name}は、ヒントのない一番古いカードを捨てて、トークンを取りもどします。</translation>
    </message>
    <message>
        <source>All of {name}’s cards have clues, so the one that will be missed least has to go.</source>
        <translation>{name}のカードは全部ヒントつきなので、なくても一番こまらないものを捨てます。</translation>
    </message>
    <message>
        <source>Now {other} can be sure that the {card} can be played.</source>
        <extracomment>{card} is a card&apos;s name, such as &quot;red 5&quot;. The same goes for every reason.</extracomment>
        <translation>これで{other}は、{card}が出せるとはっきりわかります。</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which can be played now.</source>
        <translation>今出せる{card}のことを{other}に教えます。</translation>
    </message>
    <message>
        <source>Saving {other}’s {card}: it was next in line to be discarded.</source>
        <translation>次に捨てられそうだった{other}の{card}を守ります。</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which will be needed later.</source>
        <translation>あとで必要になる{card}のことを{other}に教えます。</translation>
    </message>
    <message>
        <source>Showing {other} that the {card} is safe to discard.</source>
        <translation>{card}は捨ててよいと{other}に知らせます。</translation>
    </message>
    <message>
        <source>Nobody may discard while all 8 clue tokens are there, so {name} gives a clue.</source>
        <translation>トークンが8個あるときは捨てられないので、{name}はヒントを出します。</translation>
    </message>
    <message>
        <source>{name} gives a clue so as not to discard a card that has a clue.</source>
        <translation>ヒントつきのカードを捨てずにすむように、{name}はヒントを出します。</translation>
    </message>
    <message>
        <source>{name} gives a clue to make the deck last: the team needs more turns.</source>
        <translation>チームの番がもっと必要なので、{name}はヒントを出して山札を長持ちさせます。</translation>
    </message>
    <message>
        <source>{name} gives a clue because that is safer than a discard right now.</source>
        <translation>今は捨てるより安全なので、{name}はヒントを出します。</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and no card is worth trying.</source>
        <translation>{name}の最後の番ですが、ためす価値のあるカードはありません。</translation>
    </message>
    <message>
        <source>{name}’s clue is a code that tells every other player about their own hand.</source>
        <translation>{name}のヒントは暗号で、ほかの全員にそれぞれの手札のことを伝えています。</translation>
    </message>
    <message>
        <source>The coded clues show that {name}’s card can be played.</source>
        <translation>暗号のヒントから、{name}のカードは出せるとわかります。</translation>
    </message>
    <message>
        <source>The coded clues show that this card of {name}’s will be missed least.</source>
        <translation>暗号のヒントから、{name}のこのカードはなくても一番こまらないとわかります。</translation>
    </message>
    <message>
        <source>{name} may not discard and no clue fits the code, so a card has to be tried.</source>
        <translation>{name}は捨てられず、暗号に合うヒントもないので、カードをためすしかありません。</translation>
    </message>
    <message>
        <source>{other}’s clue asked {name} to play this card.</source>
        <translation>{other}のヒントは、{name}にこのカードを出してほしいという意味でした。</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if this clued card of {name}’s is played first (a prompt).</source>
        <translation>{other}のヒントは、{name}がこのヒントつきのカードを先に出してこそ意味が通ります（プロンプト）。</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if {name}’s newest card is played first (a finesse).</source>
        <translation>{other}のヒントは、{name}が一番新しいカードを先に出してこそ意味が通ります（フィネス）。</translation>
    </message>
    <message>
        <source>Clues go to cards that are needed, and if {name}’s card is needed, it fits now.</source>
        <translation>ヒントは必要なカードにつくものです。{name}のカードが必要なら、今出せるはずです。</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card}, which fits right now.</source>
        <translation>今出せる{card}を出すよう、{other}にたのみます。</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card} once the cards below it have been played.</source>
        <translation>手前の数字が出たら{card}を出すよう、{other}にたのみます。</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play a clued card first (a prompt).</source>
        <translation>{other}の{card}はまだ出せません。それが{third}への、ヒントつきのカードを先に出す合図になります（プロンプト）。</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play their newest card (a finesse).</source>
        <translation>{other}の{card}はまだ出せません。それが{third}への、一番新しいカードを出す合図になります（フィネス）。</translation>
    </message>
    <message>
        <source>Stopping {other} from playing a card that does not fit.</source>
        <translation>{other}が合わないカードを出すのを止めます。</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, so {third} plays their newest card, which fits (a bluff).</source>
        <translation>{other}の{card}はまだ出せないので、{third}が一番新しいカードを出します。それは出せるカードです（ブラフ）。</translation>
    </message>
    <message>
        <source>Saving {other}’s {card} without touching it (a chop move).</source>
        <translation>ヒントを当てずに{other}の{card}を守ります（チョップムーブ）。</translation>
    </message>
    <message>
        <source>{other} pointed at this card, and it is likely to fit.</source>
        <translation>{other}がこのカードを指しました。たぶん出せます。</translation>
    </message>
    <message>
        <source>{name}’s reason is shown after the game.</source>
        <translation>{name}の考えは、ゲームのあとで見られます。</translation>
    </message>
    <message>
        <source>A clue was the signal for {name} to play this card.</source>
        <translation>ヒントが、{name}にこのカードを出す合図でした。</translation>
    </message>
    <message>
        <source>Signalling to {other} to play the {card}.</source>
        <translation>{other}に、{card}を出す合図を送ります。</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>To the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>1手もどる</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>リプレイの速さ</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>目線</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play the replay</source>
        <translation>リプレイを再生</translation>
    </message>
    <message>
        <source>Move {position} of {length}</source>
        <translation>{position} / {length}手</translation>
    </message>
    <message>
        <source>{time} of {length}</source>
        <extracomment>Two times, as in &quot;1:05 of 3:20&quot;.</extracomment>
        <translation>{time} / {length}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ふり返り</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>もしも？</translation>
    </message>
    <message>
        <source>The game is over here. Step back to an earlier move.</source>
        <translation>ここでゲームは終わりです。前の手にもどってください。</translation>
    </message>
    <message>
        <source>Play on from here, differently. The original stays as it was.</source>
        <translation>ここから別の手で遊んでみましょう。元のゲームはそのまま残ります。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続きを遊ぶ</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>This deal allowed no more than {score}, whatever was done.</source>
        <translation>この配りでは、どう遊んでも{score}点が最高でした。</translation>
    </message>
    <message>
        <source>The search ran out of time between moves {first} and {last}. A move there may have cost more than is shown.</source>
        <translation>{first}手目から{last}手目までは、調べる時間が足りませんでした。表示より大きな損があったかもしれません。</translation>
    </message>
    <message>
        <source>That burnt the last fuse.</source>
        <translation>これで最後の導火線が燃えました。</translation>
    </message>
    <message>
        <source>The best score within reach fell from {old} to {new}.</source>
        <translation>とれる最高点が{old}から{new}に下がりました。</translation>
    </message>
    <message>
        <source>After it, no way to {old} was found in the time allowed.</source>
        <translation>そのあと{old}点にとどく道は、時間内には見つかりませんでした。</translation>
    </message>
    <message>
        <source>A guess on the last turn, with a fuse to spare.</source>
        <translation>導火線にゆとりがあったので、最後の番にかんで出しました。</translation>
    </message>
    <message>
        <source>A mistake: it burnt a fuse.</source>
        <translation>ミス：導火線が燃えました。</translation>
    </message>
    <message>
        <source>Bad luck: it was the last copy, and nobody could save it.</source>
        <translation>不運：最後の1枚でしたが、だれも守れませんでした。</translation>
    </message>
    <message>
        <source>A mistake: it was the last copy.</source>
        <translation>ミス：最後の1枚でした。</translation>
    </message>
    <message>
        <source>Bad luck: it fitted, and its twin lay deep in the deck.</source>
        <translation>不運：出せるカードで、同じカードは山札の奥にありました。</translation>
    </message>
    <message>
        <source>A mistake: it fitted, yet got no clue. Its twin lay deep in the deck.</source>
        <translation>ミス：出せるのにヒントがありませんでした。同じカードは山札の奥にありました。</translation>
    </message>
    <message>
        <source>A mistake: the last turn could have scored.</source>
        <translation>ミス：最後の番で点をとれました。</translation>
    </message>
    <message>
        <source>A mistake: the team could not afford another discard.</source>
        <translation>ミス：もう捨てるゆとりはありませんでした。</translation>
    </message>
    <message>
        <source>Bad luck: only the order of the deck made it costly.</source>
        <translation>不運：山札の順番のせいで損になっただけです。</translation>
    </message>
    <message>
        <source>There was a token to save {name}’s {card}, which was lost at move {number}.</source>
        <translation>{name}の{card}を守るトークンがありました。そのカードは{number}手目に失われました。</translation>
    </message>
    <message>
        <source>With all cards known, a clue was better.</source>
        <translation>全部のカードが分かっていれば、ヒントのほうがよい手でした。</translation>
    </message>
    <message>
        <source>With all cards known, discarding the {card} was better.</source>
        <translation>全部のカードが分かっていれば、{card}を捨てるほうがよい手でした。</translation>
    </message>
    <message>
        <source>With all cards known, playing the {card} was better.</source>
        <translation>全部のカードが分かっていれば、{card}を出すほうがよい手でした。</translation>
    </message>
    <message>
        <source>Partner would have given {name} the clue “{clue}”.</source>
        <translation>パートナーなら{name}に「{clue}」とヒントを出します。</translation>
    </message>
    <message>
        <source>Partner would have discarded the {card}.</source>
        <translation>パートナーなら{card}を捨てます。</translation>
    </message>
    <message>
        <source>Partner would have played the {card}.</source>
        <translation>パートナーなら{card}を出します。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>1手ごとの動き</translation>
    </message>
    <message>
        <source>Working out what was possible…</source>
        <translation>何ができたか調べています…</translation>
    </message>
    <message>
        <source>Missed saves</source>
        <translation>守りそこねたカード</translation>
    </message>
    <message>
        <source>The team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Cards clued or played for each clue given.</source>
        <translation>ヒント1回あたりの、ヒントがついたか場に出たカードの枚数です。</translation>
    </message>
    <message>
        <source>Efficiency: {figure}</source>
        <translation>効率：{figure}</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>分かれ目</translation>
    </message>
    <message>
        <source>Played: {plays} · Clues: {clues} · Discarded: {discards}</source>
        <extracomment>How often one player did each of the three things in a game of Hanabi.</extracomment>
        <translation>出した：{plays}・ヒント：{clues}・捨てた：{discards}</translation>
    </message>
    <message>
        <source>Fireworks completed</source>
        <translation>完成した花火</translation>
    </message>
    <message>
        <source>Move {number}: {event}</source>
        <translation>{number}手目：{event}</translation>
    </message>
    <message>
        <source>None: nothing went wrong.</source>
        <translation>なし。失敗はありませんでした。</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>{game} has no computer player {name}; it has {known}.</source>
        <translation>{game}に{name}というコンピューターはいません。いるのは{known}です。</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game}にはコンピューターのプレイヤーがいません。</translation>
    </message>
    <message>
        <source>{bot} plays only when it has every seat.</source>
        <translation>{bot}は、全部の席が同じ種類のときだけ遊べます。</translation>
    </message>
    <message>
        <source>{game} is for one player, not {players}.</source>
        <translation>{game}は1人用です。{players}人では遊べません。</translation>
    </message>
    <message>
        <source>{game} is for {low} to {high} players, not {players}.</source>
        <translation>{game}は{low}～{high}人用です。{players}人では遊べません。</translation>
    </message>
    <message>
        <source>{game} has no events.</source>
        <translation>{game}にイベントはありません。</translation>
    </message>
    <message>
        <source>{game} has no variants with names.</source>
        <translation>{game}には、名前のあるバリアントがありません。</translation>
    </message>
    <message>
        <source>This version of Tabletop has no games of {game}.</source>
        <translation>このバージョンのTabletopは{game}のゲームを扱えません。</translation>
    </message>
    <message>
        <source>It comes after the end: the game is over.</source>
        <translation>ゲームが終わったあとの手です。</translation>
    </message>
    <message>
        <source>This game has nothing to do between moves.</source>
        <translation>このゲームには、手番の合間にできることはありません。</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>The game was given up</source>
        <translation>ゲームをあきらめました</translation>
    </message>
    <message numerus="yes">
        <source>{score} point(s)</source>
        <translation>
            <numerusform>{score}点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} wins with {score} point(s)</source>
        <translation>
            <numerusform>{names}が{score}点で勝ちました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} share the win with {score} point(s)</source>
        <translation>
            <numerusform>{names}が{score}点で同点優勝です</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seats</name>
    <message>
        <source>Fox</source>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Pick another animal</source>
        <translation>別の動物にする</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>プレイヤー{number}の名前</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>このプレイヤーを外す</translation>
    </message>
    <message>
        <source>Or a computer?</source>
        <translation>コンピューターにする？</translation>
    </message>
    <message>
        <source>Who plays as {name}?</source>
        <translation>{name}の席で遊ぶのは？</translation>
    </message>
    <message>
        <source>Someone here at this computer.</source>
        <translation>このコンピューターの前にいる人です。</translation>
    </message>
    <message numerus="yes">
        <source>This game needs at least %n player(s).</source>
        <translation>
            <numerusform>このゲームには%n人以上必要です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きをへらす</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>テーブルをリストで表示</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全ゲーム共通</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>{game} has no settings of its own.</source>
        <translation>{game}だけの設定はありません。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translation>英語以外は、AIモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>{size} %</source>
        <translation>{size}%</translation>
    </message>
    <message>
        <source>Dark backdrops and bright edges</source>
        <translation>背景を暗く、ふちを明るくします</translation>
    </message>
    <message>
        <source>Nothing glides, and nothing flashes</source>
        <translation>すべる動きや点滅をなくします</translation>
    </message>
    <message>
        <source>For screen readers. F6 turns it on and off.</source>
        <translation>スクリーンリーダー用。F6で切りかえます。</translation>
    </message>
    <message>
        <source>A chime says when everyone may look</source>
        <translation>みんなが見てよいときはチャイムが鳴ります</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>見え方</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>聞こえ方</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Computer players’ pace</source>
        <translation>コンピューターの速さ</translation>
    </message>
    <message>
        <source>There is no sound. {cause}</source>
        <translation>音が出ません。{cause}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Allow undo</source>
        <translation>待ったあり</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>配り番号</translation>
    </message>
    <message>
        <source>A new deal</source>
        <translation>新しく配る</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Deal!</source>
        <translation>配る！</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>A deal number has digits only, such as 2718.</source>
        <translation>配り番号は、2718のように数字だけで入れてください。</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>全員に名前をつけてください。</translation>
    </message>
    <message>
        <source>A name holds a character that cannot be shown.</source>
        <translation>名前に、表示できない文字が入っています。</translation>
    </message>
    <message>
        <source>{name} is too long: a name may have {limit} characters.</source>
        <translation>{name}は長すぎます。名前は{limit}文字までです。</translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one of the names.</source>
        <translation>{name}が2人います。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>だれから始める？</translation>
    </message>
</context>
<context>
    <name>skyrockets</name>
    <message>
        <source>Takes its time, and only glances at the sand.</source>
        <translation>ゆっくり考えて、砂はちらっと見るだけです。</translation>
    </message>
    <message>
        <source>A dependable partner with a fair eye.</source>
        <translation>砂をよく見ている、たよれる仲間です。</translation>
    </message>
    <message>
        <source>Quick hands, and hardly ever misjudges a timer.</source>
        <translation>手が早く、砂をほとんど見まちがえません。</translation>
    </message>
    <message>
        <source>No card can help in time.</source>
        <translation>間に合うカードがありません。</translation>
    </message>
    <message>
        <source>The face-down card is a better risk than any in sight.</source>
        <translation>見えているカードより、うら向きのカードにかけるほうがよさそうです。</translation>
    </message>
    <message>
        <source>The countdown is empty, and this card takes a step.</source>
        <translation>秒読みが空なので、このカードで1マス進めます。</translation>
    </message>
    <message>
        <source>The {color} timer is running low.</source>
        <translation>{color}の砂が少なくなっています。</translation>
    </message>
    <message>
        <source>Of the cards in hand, this one leaves the timers safest.</source>
        <translation>手札の中では、これが砂時計に一番安全です。</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>オプション{name}には対応していません。</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>山札に{card}が{found}枚ありますが、正しくは{wanted}枚です。</translation>
    </message>
    <message>
        <source>{move} must have either a &quot;card&quot; or a &quot;call&quot;.</source>
        <translation>{move}には&quot;card&quot;か&quot;call&quot;のどちらかが必要です。</translation>
    </message>
    <message>
        <source>{call} is not a call; the calls are {known}.</source>
        <translation>{call}というかけ声はありません。あるのは{known}です。</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>村の広場</translation>
    </message>
    <message>
        <source>Harbour Lights</source>
        <translation>港の明かり</translation>
    </message>
    <message>
        <source>Lantern Night</source>
        <translation>灯ろうの夜</translation>
    </message>
    <message>
        <source>Desert Carnival</source>
        <translation>砂ばくのカーニバル</translation>
    </message>
    <message>
        <source>Mountain Echo</source>
        <translation>山のこだま</translation>
    </message>
    <message>
        <source>City Jubilee</source>
        <translation>都の記念祭</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>オーロラ</translation>
    </message>
    <message>
        <source>First Spark</source>
        <translation>はじめの火花</translation>
    </message>
    <message>
        <source>The whole village is out on the grass. Light your very first rocket.</source>
        <translation>村じゅうの人が原っぱに集まりました。最初の花火に火をつけましょう。</translation>
    </message>
    <message>
        <source>Sparklers</source>
        <translation>線香花火</translation>
    </message>
    <message>
        <source>The children want more, and they want it now.</source>
        <translation>子どもたちが「もっと、早く！」と待っています。</translation>
    </message>
    <message>
        <source>Full Sky</source>
        <translation>空いっぱい</translation>
    </message>
    <message>
        <source>All six timers run from the very first moment.</source>
        <translation>6つの砂時計が、はじめから全部動きます。</translation>
    </message>
    <message>
        <source>Green Finale</source>
        <translation>緑のフィナーレ</translation>
    </message>
    <message>
        <source>The mayor has asked for green, and for a longer wait.</source>
        <translation>村長さんの注文は緑。待ち時間も長めです。</translation>
    </message>
    <message>
        <source>Turning Tide</source>
        <translation>潮の変わり目</translation>
    </message>
    <message>
        <source>The boats swing round whenever the tide turns.</source>
        <translation>潮が変わるたびに、船の向きも変わります。</translation>
    </message>
    <message>
        <source>Sea Mist</source>
        <translation>海の霧</translation>
    </message>
    <message>
        <source>A mist rolls in over the far end of the pier.</source>
        <translation>さん橋の先に、霧が流れこんできました。</translation>
    </message>
    <message>
        <source>Signal Flags</source>
        <translation>手旗信号</translation>
    </message>
    <message>
        <source>Too far to shout from boat to boat: only flags will do.</source>
        <translation>船から船へは声がとどきません。たよりは旗だけです。</translation>
    </message>
    <message>
        <source>Fish Market</source>
        <translation>魚市場</translation>
    </message>
    <message>
        <source>The rockets are laid out on the stalls for all to share.</source>
        <translation>屋台にならんだ花火を、みんなで使います。</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>しずけさ</translation>
    </message>
    <message>
        <source>A thousand lanterns rise, and nobody makes a sound.</source>
        <translation>千の灯ろうが空へのぼり、だれも音を立てません。</translation>
    </message>
    <message>
        <source>Paper Chain</source>
        <translation>輪かざり</translation>
    </message>
    <message>
        <source>Every link must hold on to the one before.</source>
        <translation>どの輪も、前の輪とつながっていないといけません。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>仮面</translation>
    </message>
    <message>
        <source>Tonight even the rockets are in disguise.</source>
        <translation>今夜は花火まで変装しています。</translation>
    </message>
    <message>
        <source>Twin Dragons</source>
        <translation>ふたごの竜</translation>
    </message>
    <message>
        <source>Where one dragon dances, the other follows.</source>
        <translation>1ぴきがおどれば、もう1ぴきもついていきます。</translation>
    </message>
    <message>
        <source>Caravan</source>
        <translation>キャラバン</translation>
    </message>
    <message>
        <source>It is a long way to the next oasis. Use all that you carry.</source>
        <translation>次のオアシスはまだ先。持ち物は使い切りましょう。</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>しんきろう</translation>
    </message>
    <message>
        <source>The air shimmers, and the road doubles back on itself.</source>
        <translation>空気がゆらめき、道はいつのまにか逆もどり。</translation>
    </message>
    <message>
        <source>Sirocco</source>
        <translation>熱風</translation>
    </message>
    <message>
        <source>A hot wind is rising, and it drives the sand before it.</source>
        <translation>熱い風がふき始め、砂をどんどん運びます。</translation>
    </message>
    <message>
        <source>Bazaar</source>
        <translation>バザール</translation>
    </message>
    <message>
        <source>Nobody queues here. Whoever is ready goes first.</source>
        <translation>ここではだれもならびません。早い者勝ちです。</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>やまびこ</translation>
    </message>
    <message>
        <source>Between these cliffs, everything happens twice.</source>
        <translation>この谷では、何でも2回くり返されます。</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>つづら折り</translation>
    </message>
    <message>
        <source>The path never runs the same way for two bends together.</source>
        <translation>曲がるたびに、道はちがうほうへ向かいます。</translation>
    </message>
    <message>
        <source>High Passes</source>
        <translation>とうげ道</translation>
    </message>
    <message>
        <source>Each pass has a gate, and each gate has its colour.</source>
        <translation>とうげごとにゲートがあり、それぞれ色が決まっています。</translation>
    </message>
    <message>
        <source>Beacons</source>
        <translation>のろし</translation>
    </message>
    <message>
        <source>The flame is handed on from peak to peak.</source>
        <translation>山から山へ、火が受けつがれていきます。</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>ラッシュアワー</translation>
    </message>
    <message>
        <source>The city waits for nobody, and everybody jumps the queue.</source>
        <translation>街は待ってくれません。みんな順番をぬかしていきます。</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>メリーゴーラウンド</translation>
    </message>
    <message>
        <source>The organ drowns every word, and round go the cards.</source>
        <translation>オルガンで声は聞こえず、カードはぐるぐる回ります。</translation>
    </message>
    <message>
        <source>Two Bridges</source>
        <translation>2つの橋</translation>
    </message>
    <message>
        <source>One show on each bridge, and both must reach the finale.</source>
        <translation>橋ごとにショーが1つ。どちらもフィナーレを目指します。</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>停電</translation>
    </message>
    <message>
        <source>Every lamp in town has gone out. Trust your memory.</source>
        <translation>街じゅうの明かりが消えました。記憶がたよりです。</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>極夜</translation>
    </message>
    <message>
        <source>The longest night of the year, dark and perfectly still.</source>
        <translation>一年で一番長い夜。暗くて、しんとしています。</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>ふぶき</translation>
    </message>
    <message>
        <source>The storm is growing and the sledge is nearly empty.</source>
        <translation>あらしは強まり、そりの荷物はあとわずかです。</translation>
    </message>
    <message>
        <source>Midnight Sun</source>
        <translation>白夜</translation>
    </message>
    <message>
        <source>The sun circles the sky, and nothing stays where it was.</source>
        <translation>太陽が空をめぐり、何もかもが動いていきます。</translation>
    </message>
    <message>
        <source>Festival of Fire</source>
        <translation>炎の祭典</translation>
    </message>
    <message>
        <source>The greatest show on earth, under the northern lights.</source>
        <translation>オーロラの下で、世界一のショーが始まります。</translation>
    </message>
    <message>
        <source>Time cannot run backwards, from {now} ms to {at} ms.</source>
        <translation>時間は{now}ミリ秒から{at}ミリ秒へはもどれません。</translation>
    </message>
    <message>
        <source>It comes after the end: the show was over at {at} ms.</source>
        <translation>終わったあとの手です。ショーは{at}ミリ秒で終わっています。</translation>
    </message>
    <message>
        <source>There is no player {seat}; the seats are 0 to {last}.</source>
        <translation>プレイヤー{seat}はいません。席は0から{last}です。</translation>
    </message>
    <message>
        <source>It is {name}’s turn, not {other}’s.</source>
        <translation>今は{other}ではなく、{name}の番です。</translation>
    </message>
    <message>
        <source>{name} may not play twice running.</source>
        <translation>{name}は続けて2回は出せません。</translation>
    </message>
    <message>
        <source>{name} has no card in slot {slot}.</source>
        <translation>{name}の位置{slot}にはカードがありません。</translation>
    </message>
    <message>
        <source>{name} has no {card} card to play.</source>
        <translation>{name}は{card}のカードを持っていません。</translation>
    </message>
    <message>
        <source>{name} has no {card} card in slot {slot}.</source>
        <translation>{name}の位置{slot}に{card}のカードはありません。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>I have</source>
        <extracomment>Stands before the colours&apos; symbols: &quot;I have (red)&quot;.</extracomment>
        <translation>あるよ</translation>
    </message>
    <message>
        <source>How fast the sand runs</source>
        <translation>砂の速さ</translation>
    </message>
    <message>
        <source>Best: {speed}, {hands}</source>
        <translation>ベスト：{speed}、{hands}</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Who last saw fireworks? They start.</source>
        <translation>一番最近、花火を見た人から始めます。</translation>
    </message>
    <message>
        <source>Light the fuse!</source>
        <translation>点火！</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだ</translation>
    </message>
    <message>
        <source>Seconds in the {color} timer</source>
        <translation>{color}の砂時計の秒数</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>立てる</translation>
    </message>
    <message>
        <source>Your own show</source>
        <translation>オリジナルのショー</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>マスの数</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>手札の枚数</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>秒読み</translation>
    </message>
    <message>
        <source>Pick as many twists as you dare.</source>
        <translation>特別ルールはいくつでも選べます。</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>特別ルール</translation>
    </message>
    <message>
        <source>To the show</source>
        <translation>ショーへ</translation>
    </message>
    <message>
        <source>Timers in smoke</source>
        <translation>けむりの砂時計</translation>
    </message>
    <message>
        <source>The two twins</source>
        <translation>ふたごの2つ</translation>
    </message>
    <message>
        <source>Gates, in the order picked</source>
        <translation>ゲート（選んだ順）</translation>
    </message>
    <message>
        <source>Second countdown</source>
        <translation>2つ目の秒読み</translation>
    </message>
    <message>
        <source>Pick the twist {twist} first.</source>
        <translation>先に特別ルール「{twist}」を選んでください。</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}：へらす</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}：ふやす</translation>
    </message>
    <message>
        <source>That is the least.</source>
        <translation>これ以上へらせません。</translation>
    </message>
    <message>
        <source>That is the most.</source>
        <translation>これ以上ふやせません。</translation>
    </message>
    <message>
        <source>{name}: {color}</source>
        <translation>{name}：{color}</translation>
    </message>
    <message>
        <source>Your own numbers and your own twists.</source>
        <translation>数も特別ルールも、自分で決められます。</translation>
    </message>
    <message>
        <source>The timers at the start</source>
        <translation>はじめの砂時計</translation>
    </message>
    <message numerus="yes">
        <source>Take the {color} countdown %n step(s).</source>
        <translation>
            <numerusform>{color}の秒読みを%nマス進めましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player holds %n card(s).</source>
        <translation>
            <numerusform>手札は1人%n枚です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Score card</source>
        <translation>スコア表</translation>
    </message>
    <message>
        <source>Win event {number} to open {title}.</source>
        <translation>イベント{number}をクリアすると「{title}」が開きます。</translation>
    </message>
    <message>
        <source>{stars} of {most}</source>
        <translation>{stars} / {most}</translation>
    </message>
    <message>
        <source>Each group of people has its own score card.</source>
        <translation>スコア表は、メンバーの組み合わせごとにあります。</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>The show fizzled out</source>
        <translation>ショーは失敗…</translation>
    </message>
    <message>
        <source>By a whisker!</source>
        <translation>ぎりぎりセーフ！</translation>
    </message>
    <message>
        <source>A splendid show!</source>
        <translation>すてきなショー！</translation>
    </message>
    <message>
        <source>A perfect show!</source>
        <translation>パーフェクト！</translation>
    </message>
    <message>
        <source>Tip: wait until a timer is low, and then flip it.</source>
        <translation>コツ：砂が少なくなるまで待ってから返しましょう。</translation>
    </message>
    <message>
        <source>Tip: look for the timer with the least sand, and flip that one first.</source>
        <translation>コツ：砂が一番少ない砂時計を、先に返しましょう。</translation>
    </message>
    <message>
        <source>Tip: if you cannot flip a low timer, play another card, so that the next player can.</source>
        <translation>コツ：あぶない砂時計を返せないときは、別のカードを出して次の人に回しましょう。</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>次のイベント</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再チャレンジ</translation>
    </message>
    <message>
        <source>Try with slower sand</source>
        <translation>砂をゆっくりにする</translation>
    </message>
    <message>
        <source>Nobody flipped the {color} timer in time.</source>
        <translation>{color}の砂時計を、だれも返せませんでした。</translation>
    </message>
    <message>
        <source>{name} flipped the {color} timer while it was nearly full. That left only {seconds} s.</source>
        <translation>{name}が、ほぼ満タンの{color}の砂時計を返しました。残りは{seconds}秒だけになりました。</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Score card: {stars} of {most} stars</source>
        <translation>スコア表：星 {stars} / {most}</translation>
    </message>
    <message>
        <source>No twists</source>
        <translation>特別ルールなし</translation>
    </message>
    <message>
        <source>Wind: {percent} % faster</source>
        <translation>風：{percent}%アップ</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>{time}  {sentence}</source>
        <extracomment>A line of the log. {time} is like 1:05, and {sentence} says what happened then.</extracomment>
        <translation>{time}  {sentence}</translation>
    </message>
    <message>
        <source>The deck plays {card} for {name}.</source>
        <translation>{name}の代わりに、山札から{card}が出ました。</translation>
    </message>
    <message>
        <source>{name} plays {card}.</source>
        <translation>{name}が{card}を出しました。</translation>
    </message>
    <message>
        <source>{name}: “{call}”</source>
        <translation>{name}「{call}」</translation>
    </message>
    <message>
        <source>The {color} timer runs out, and a star is lost.</source>
        <translation>{color}の砂が切れて、星が1つへりました。</translation>
    </message>
    <message>
        <source>The {color} countdown takes a step.</source>
        <translation>{color}の秒読みが1マス進みました。</translation>
    </message>
    <message>
        <source>{name} has no card to play, and draws new ones.</source>
        <translation>{name}は出せるカードがないので、引き直します。</translation>
    </message>
    <message>
        <source>The wind makes the sand run faster.</source>
        <translation>風で砂が速くなりました。</translation>
    </message>
    <message>
        <source>Every hand passes to the next seat.</source>
        <translation>全員の手札がとなりへ回ります。</translation>
    </message>
    <message>
        <source>The {color} timer is lying down.</source>
        <translation>{color}の砂時計はねています。</translation>
    </message>
    <message>
        <source>The {color} timer is hidden by smoke.</source>
        <translation>{color}の砂時計はけむりで見えません。</translation>
    </message>
    <message>
        <source>The {color} countdown is empty.</source>
        <translation>{color}の秒読みは空です。</translation>
    </message>
    <message>
        <source>The {color} timer is about to run out.</source>
        <translation>{color}の砂がもうすぐ切れます。</translation>
    </message>
    <message>
        <source>The {color} timer has {left} s of {length} s.</source>
        <extracomment>Both numbers are seconds.</extracomment>
        <translation>{color}の砂時計は{length}秒のうち残り{left}秒です。</translation>
    </message>
    <message>
        <source>{name} holds {card}.</source>
        <translation>{name}の手札：{card}。</translation>
    </message>
    <message>
        <source>Further back in column {number}: {card}.</source>
        <translation>{number}列目の後ろ：{card}。</translation>
    </message>
    <message>
        <source>At the front of column {number}: {card}.</source>
        <translation>{number}列目の先頭：{card}。</translation>
    </message>
    <message>
        <source>{name}: play {card}</source>
        <extracomment>A move to choose from a list.</extracomment>
        <translation>{name}：{card}を出す</translation>
    </message>
    <message>
        <source>Call “{call}”</source>
        <extracomment>A move to choose from a list: to call something out.</extracomment>
        <translation>「{call}」と言う</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>Stands for {card} in &quot;{name} holds {card}.&quot; and &quot;{name}: play {card}&quot;.</extracomment>
        <translation>うら向きのカード</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Skipped!</source>
        <translation>1回休み！</translation>
    </message>
    <message>
        <source>Card {number} of 2</source>
        <translation>{number}枚目 / 2枚</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Play a card!</source>
        <translation>カードを出そう！</translation>
    </message>
    <message>
        <source>New cards!</source>
        <translation>引き直し！</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>時間切れ！</translation>
    </message>
    <message>
        <source>In the first festival</source>
        <translation>最初のお祭りだけ</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>いつも</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Choose a key here, then press the one that you want instead.</source>
        <translation>変えたいキーを選んでから、新しいキーをおしてください。</translation>
    </message>
    <message>
        <source>That key has another job. Press a different one.</source>
        <translation>そのキーはほかで使っています。別のキーをおしてください。</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep it.</source>
        <translation>新しいキーをおしてください。Escでそのままにします。</translation>
    </message>
    <message>
        <source>Show the sand after a flip</source>
        <translation>返したあとの砂を表示</translation>
    </message>
    <message>
        <source>While you point at a card</source>
        <translation>カードを指している間だけ</translation>
    </message>
    <message>
        <source>Open every event</source>
        <translation>すべてのイベントを開く</translation>
    </message>
    <message>
        <source>Without winning the one before</source>
        <translation>前のイベントをクリアしなくても遊べます</translation>
    </message>
    <message>
        <source>Person {number}</source>
        <translation>{number}人目</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>元のキーにもどす</translation>
    </message>
    <message>
        <source>The coach says when to wait</source>
        <translation>コーチが待つときを教える</translation>
    </message>
    <message>
        <source>Keys for the cards</source>
        <translation>カードのキー</translation>
    </message>
    <message>
        <source>People at the keyboard</source>
        <translation>キーボードを使う人数</translation>
    </message>
    <message>
        <source>Near miss</source>
        <extracomment>The legend of two marks on a chart: a timer was saved just in time, or was not.</extracomment>
        <translation>ぎりぎり</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>砂切れ</translation>
    </message>
    <message>
        <source>The sand in each timer</source>
        <translation>砂時計ごとの砂の量</translation>
    </message>
    <message>
        <source>No timer came within 3 seconds of running out.</source>
        <translation>残り3秒を切った砂時計はありませんでした。</translation>
    </message>
    <message>
        <source>{time}  Near miss for {color}</source>
        <translation>{time}  {color}がぎりぎり</translation>
    </message>
    <message>
        <source>{name} flipped it with {seconds} s left.</source>
        <translation>{name}が残り{seconds}秒で返しました。</translation>
    </message>
    <message>
        <source>{time}  The {color} timer ran out</source>
        <translation>{time}  {color}の砂が切れました</translation>
    </message>
    <message>
        <source>{name} had flipped it while it was nearly full.</source>
        <translation>ほぼいっぱいのときに、{name}が返していました。</translation>
    </message>
    <message>
        <source>{name} was in turn, and held a card that would flip it.</source>
        <translation>{name}の番で、返せるカードを持っていました。</translation>
    </message>
    <message>
        <source>Nobody in turn held a card that would flip it.</source>
        <translation>番の人は、返せるカードを持っていませんでした。</translation>
    </message>
    <message>
        <source>The show must go on</source>
        <translation>ショーを続けよう</translation>
    </message>
    <message>
        <source>You play together. Keep five sand timers from running out while the sixth, the countdown, makes its way to the finale.</source>
        <translation>みんなで協力します。6つ目の砂時計「秒読み」がフィナーレに着くまで、ほかの5つの砂を切らさないようにしましょう。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>自分の番</translation>
    </message>
    <message>
        <source>Click a card or press the key printed on it. Point at it first, with the mouse, the arrow keys or a resting finger, to see what it would flip.</source>
        <translation>カードをクリックするか、書いてあるキーをおします。先にマウスや矢印キー、長おしでカードを指すと、何が返るか見えます。</translation>
    </message>
    <message>
        <source>Keys 1 to 6 say that you have a colour. With Shift they ask for it to be flipped, as does a click on its timer. 7 says wait and 8 says hurry.</source>
        <translation>1〜6のキーで、その色を持っていると伝えます。Shiftといっしょに押すか砂時計をクリックすると、返してほしいとたのめます。7は「待って」、8は「急いで」です。</translation>
    </message>
    <message>
        <source>Play one card, flip the two timers that it shows, and draw. A timer on its side stands up, full. Take as long as you dare: waiting is part of the game.</source>
        <translation>カードを1枚出し、その2つの砂時計を返して、1枚引きます。横になった砂時計は、満タンで立ちます。待つのもゲームのうちです。</translation>
    </message>
    <message>
        <source>Think before you flip</source>
        <translation>返す前に考えよう</translation>
    </message>
    <message>
        <source>A flipped timer gets back only the sand that had already run. Flipping one that is nearly empty is good. Flipping one that is nearly full, like this, is dangerous!</source>
        <translation>返してもどるのは、もう落ちた分の砂だけです。ほぼ空のときに返すのが上手なやり方。この絵のように、ほぼいっぱいのときに返すとあぶないですよ！</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>秒読み</translation>
    </message>
    <message>
        <source>While the countdown runs, cards leave it alone. Once it is empty it can wait for as long as you like, and a card with its colour flips it and moves it one step.</source>
        <translation>砂が落ちている間、秒読みはカードでは返りません。空になったらいつまで待ってもよく、その色のカードを出すと、返って1マス進みます。</translation>
    </message>
    <message>
        <source>You win the moment that it takes its last step.</source>
        <translation>最後のマスに進んだら、その場で勝ちです。</translation>
    </message>
    <message>
        <source>The crowd</source>
        <translation>お客さん</translation>
    </message>
    <message>
        <source>When any other timer runs out, it is flipped and you lose a star. Lose all three and the show is over. The stars that you keep are your score.</source>
        <translation>ほかの砂時計は、砂が切れるとひっくり返り、星が1つへります。3つともなくすとショーはおしまい。残った星が得点です。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>かけ声</translation>
    </message>
    <message>
        <source>Talk as much as you like, unless the event forbids it. For computer partners and for players who cannot hear you, there are buttons. A call only asks: it flips nothing.</source>
        <translation>禁止のイベントでなければ、自由に話せます。コンピューターや声のとどかない人には、ボタンで伝えます。声かけはお願いだけで、砂時計は返りません。</translation>
    </message>
    <message>
        <source>If you know the boxed game</source>
        <translation>ボードゲーム版を知っている人へ</translation>
    </message>
    <message>
        <source>The timers’ lengths, the other numbers and all 28 events are our own. They are not those of the boxed game.</source>
        <translation>砂時計の長さなどの数と28のイベントは、このアプリ独自のものです。ボードゲーム版とはちがいます。</translation>
    </message>
    <message>
        <source>Space pauses the game, and so does leaving the window.</source>
        <translation>スペースキーをおすか、ウィンドウをはなれると、一時停止します。</translation>
    </message>
    <message>
        <source>Most events bend a rule. If a twist leaves you no card to play, you throw in your hand and draw a new one.</source>
        <translation>ほとんどのイベントには特別ルールがあります。そのせいで出せるカードがないときは、手札を全部捨てて引き直します。</translation>
    </message>
    <message>
        <source>{twist}: {rule}</source>
        <translation>{twist}：{rule}</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>One of the 28 shows of the campaign.</extracomment>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>A column: how the hands of cards were kept secret.</extracomment>
        <translation>手札</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>A column: the computer partners that took part.</extracomment>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Whoever last saw fireworks.</source>
        <translation>一番最近、花火を見た人です。</translation>
    </message>
    <message>
        <source>Person {number} of two plays a card</source>
        <translation>2人のうち{number}人目がカードを出す</translation>
    </message>
    <message>
        <source>With more people, see the keys on the cards</source>
        <translation>3人以上のキーは、カードに出ます</translation>
    </message>
    <message>
        <source>Point at a card, to see what it would flip</source>
        <translation>カードを指して、何が返るか見る</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the card pointed at</source>
        <translation>指しているカードを出す</translation>
    </message>
    <message>
        <source>Say that you have a colour</source>
        <translation>その色があると伝える</translation>
    </message>
    <message>
        <source>Ask for a timer to be flipped</source>
        <translation>砂時計を返してとたのむ</translation>
    </message>
    <message>
        <source>Call “Wait!”</source>
        <translation>「待って！」と言う</translation>
    </message>
    <message>
        <source>Call “Hurry!”</source>
        <translation>「急いで！」と言う</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>一時停止／再開</translation>
    </message>
    <message>
        <source>Festival stars</source>
        <translation>お祭りの星</translation>
    </message>
    <message>
        <source>Shows played</source>
        <translation>遊んだショー</translation>
    </message>
    <message>
        <source>Shows won</source>
        <translation>成功したショー</translation>
    </message>
    <message>
        <source>Perfect shows</source>
        <translation>パーフェクト</translation>
    </message>
    <message>
        <source>Stars in each show</source>
        <translation>ショーごとの星</translation>
    </message>
    <message numerus="yes">
        <source>{won} of the %n event(s) won so far.</source>
        <translation>
            <numerusform>%nイベント中、{won}に勝ちました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Best stars in each event</source>
        <translation>イベントごとの最高の星</translation>
    </message>
    <message>
        <source>The finale! The crowd goes wild!</source>
        <translation>フィナーレ！お客さんは大よろこび！</translation>
    </message>
    <message>
        <source>A third timer ran out, and the crowd has gone home.</source>
        <translation>3回目の砂切れで、お客さんは帰ってしまいました。</translation>
    </message>
    <message>
        <source>The show was called off.</source>
        <translation>ショーは中止になりました。</translation>
    </message>
    <message>
        <source>{name}, wait! Let more sand run first.</source>
        <translation>{name}、待って！もう少し砂を落としましょう。</translation>
    </message>
    <message>
        <source>{name}, the countdown is empty! Play a glowing card.</source>
        <translation>{name}、秒読みが空です！光るカードを出しましょう。</translation>
    </message>
    <message>
        <source>{name}, save the {color} timer! Play a glowing card.</source>
        <translation>{name}、{color}があぶない！光るカードを出しましょう。</translation>
    </message>
    <message>
        <source>{name}, play a glowing card, so the next player can save the {color} timer.</source>
        <translation>{name}、次の人が{color}を返せるよう、光るカードを出しましょう。</translation>
    </message>
    <message>
        <source>{name}, you can play a glowing card now.</source>
        <translation>{name}、光るカードを出しても大丈夫です。</translation>
    </message>
    <message>
        <source>Paused. The cards and the sand are hidden.</source>
        <translation>一時停止中。カードと砂はかくれています。</translation>
    </message>
    <message>
        <source>Read the event’s card, then light the fuse.</source>
        <translation>イベントの説明を読んで、点火しましょう。</translation>
    </message>
    <message>
        <source>Get ready, everyone!</source>
        <translation>みんな、ようい！</translation>
    </message>
    <message>
        <source>Get ready! {name} plays first.</source>
        <translation>ようい！最初は{name}です。</translation>
    </message>
    <message>
        <source>Anyone may play a card.</source>
        <translation>だれが出してもかまいません。</translation>
    </message>
    <message>
        <source>Anyone but {name} may play a card.</source>
        <translation>{name}以外なら、だれでも出せます。</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name}の番です。</translation>
    </message>
    <message>
        <source>{name}, your card must have {first} or {second}.</source>
        <translation>{name}、{first}か{second}のあるカードを出します。</translation>
    </message>
    <message>
        <source>{name}, your card must not have {first} or {second}.</source>
        <translation>{name}、{first}も{second}もないカードを出します。</translation>
    </message>
    <message>
        <source>{name}, it is your turn. Pick your moment.</source>
        <translation>{name}の番です。タイミングを選びましょう。</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>待って…</translation>
    </message>
    <message>
        <source>{name}, let some sand run first. Then play a card.</source>
        <translation>{name}、砂が少し落ちるのを待ってから出しましょう。</translation>
    </message>
    <message>
        <source>The sand is stopped. Pass the computer on.</source>
        <translation>砂は止まっています。次の人に交代しましょう。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>The sand runs again as soon as you see your cards.</source>
        <translation>カードを見ると、すぐに砂が動き出します。</translation>
    </message>
    <message>
        <source>Take a look at your cards, then press Esc.</source>
        <translation>自分のカードを見たら、Escをおしてください。</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Under a countdown that has taken all its steps. These captions must be short.</extracomment>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>Gate: {seconds} s</source>
        <extracomment>Under an empty countdown: the seconds until its gate opens.</extracomment>
        <translation>ゲート：{seconds}秒</translation>
    </message>
    <message>
        <source>Flip now!</source>
        <translation>今だ！</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <extracomment>Under a timer, in the replay of a flip that came too early.</extracomment>
        <translation>ほぼ満タン</translation>
    </message>
    <message>
        <source>Ran out!</source>
        <translation>砂切れ！</translation>
    </message>
    <message>
        <source>Quick!</source>
        <translation>急いで！</translation>
    </message>
    <message>
        <source>Refilled</source>
        <extracomment>Under a timer that ran out and was turned over, at the cost of a star.</extracomment>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Up next</source>
        <extracomment>Under the timer that will be the countdown after the next step.</extracomment>
        <translation>次はこれ</translation>
    </message>
    <message>
        <source>The turn passes this way.</source>
        <translation>順番はこの向きに回ります。</translation>
    </message>
    <message numerus="yes">
        <source>The {color} timer holds %n second(s) of sand.</source>
        <translation>
            <numerusform>{color}の砂時計には%n秒分の砂が入っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a countdown: once it is empty, flip it for a step.</source>
        <translation>これは秒読みです。空になってから返すと1マス進みます。</translation>
    </message>
    <message>
        <source>If it runs out, you lose a star.</source>
        <translation>砂が切れると、星が1つへります。</translation>
    </message>
    <message numerus="yes">
        <source>The {color} countdown has %n step(s) to go.</source>
        <translation>
            <numerusform>{color}の秒読みはあと%nマスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next gate is {color}.</source>
        <translation>次のゲートは{color}です。</translation>
    </message>
    <message numerus="yes">
        <source>The crowd still gives you %n star(s).</source>
        <translation>
            <numerusform>お客さんからの星は、あと%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each timer that runs out costs one.</source>
        <translation>砂が切れるたびに1つへります。</translation>
    </message>
    <message>
        <source>This show keeps to the plain rules.</source>
        <translation>このショーは基本ルールのままです。</translation>
    </message>
    <message>
        <source>The token marked 1 shows who played first.</source>
        <translation>「1」のトークンは、最初に出した人の印です。</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s).</source>
        <translation>
            <numerusform>山札は%n枚です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last card was {card}.</source>
        <translation>最後に出たカードは{card}です。</translation>
    </message>
    <message>
        <source>{name} last played {card}.</source>
        <translation>{name}が最後に出したのは{card}です。</translation>
    </message>
    <message>
        <source>This card waits behind the one in front.</source>
        <translation>このカードは、前のカードが出るのを待っています。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be one of {known}, not {value}.</source>
        <translation>&quot;{name}&quot;は{value}ではなく、{known}のどれかにしてください。</translation>
    </message>
    <message>
        <source>&quot;timers&quot; names {color} twice.</source>
        <translation>&quot;timers&quot;に{color}が2回出てきます。</translation>
    </message>
    <message>
        <source>{color} in &quot;{name}&quot; is not one of r, y, o, g, b, p.</source>
        <translation>&quot;{name}&quot;の{color}は、r、y、o、g、b、pのどれでもありません。</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card: two different colours, such as &quot;ro&quot;.</source>
        <translation>&quot;{name}&quot;の{card}はカードではありません。&quot;ro&quot;のように、ちがう2色にしてください。</translation>
    </message>
    <message>
        <source>The twist {name} is listed twice.</source>
        <translation>特別ルール{name}が2回出てきます。</translation>
    </message>
    <message>
        <source>No card could obey both {one} and {other}.</source>
        <translation>{one}と{other}を両方守れるカードはありません。</translation>
    </message>
    <message>
        <source>There is no twist called {name}; there are {known}.</source>
        <translation>{name}という特別ルールはありません。あるのは{known}です。</translation>
    </message>
    <message>
        <source>The twist {name} has no parameter {key}.</source>
        <translation>特別ルール{name}にパラメーター{key}はありません。</translation>
    </message>
    <message>
        <source>Gates</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>Each step has a gate. To get through, play a card with two colours: the countdown’s and the gate’s. No such card? The gate opens after 10 seconds.</source>
        <translation>どのマスにもゲートがあります。秒読みの色とゲートの色、両方のあるカードで通れます。なくても、10秒たつと開きます。</translation>
    </message>
    <message>
        <source>Gates must name at least one colour.</source>
        <translation>ゲートには色が1つ以上必要です。</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>リレー</translation>
    </message>
    <message>
        <source>The timers take turns at being the countdown. After each step, the next one takes over.</source>
        <translation>砂時計が順番に秒読みになります。1マス進むたびに、次の色に交代します。</translation>
    </message>
    <message>
        <source>There are two countdowns. Bring them both to the finale.</source>
        <translation>秒読みが2つあります。両方をフィナーレまで進めましょう。</translation>
    </message>
    <message>
        <source>Duet</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>デュエット</translation>
    </message>
    <message>
        <source>A duet needs two different countdowns.</source>
        <translation>デュエットには、ちがう2つの秒読みが必要です。</translation>
    </message>
    <message>
        <source>Fresh</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>色ちがい</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must have two other colours.</source>
        <translation>最後に出たカードを見ましょう。それとはちがう2色のカードを出します。</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must share a colour with it.</source>
        <translation>最後に出たカードを見ましょう。同じ色のあるカードを出します。</translation>
    </message>
    <message>
        <source>Use up all your cards first. Only then do you get new ones.</source>
        <translation>手札を全部使うまで、新しいカードはもらえません。</translation>
    </message>
    <message>
        <source>After each step, everyone gives their cards to the next player.</source>
        <translation>1マス進むたびに、全員が手札を次の人にわたします。</translation>
    </message>
    <message>
        <source>Your newest card is a surprise: it stays face down. You can still play it.</source>
        <translation>一番新しいカードは、うら向きのお楽しみです。そのまま出すこともできます。</translation>
    </message>
    <message>
        <source>You all share four rows of cards. Play a card from the front of a row.</source>
        <translation>4列のカードを全員で使います。列の一番前のカードを出します。</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>色つなぎ</translation>
    </message>
    <message>
        <source>Rations</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>使い切り</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>手札回し</translation>
    </message>
    <message>
        <source>Blind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>目かくし</translation>
    </message>
    <message>
        <source>Market</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>市場</translation>
    </message>
    <message>
        <source>Turnabout</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>逆回り</translation>
    </message>
    <message>
        <source>Play a card with green, and the turns go the other way round.</source>
        <translation>緑のあるカードを出すと、順番が逆回りになります。</translation>
    </message>
    <message>
        <source>Play a card with red, and the next player misses a turn.</source>
        <translation>赤のあるカードを出すと、次の人は1回休みです。</translation>
    </message>
    <message>
        <source>No taking turns! Anyone can play, but never twice in a row.</source>
        <translation>順番はありません！だれでも出せますが、2回続けては出せません。</translation>
    </message>
    <message>
        <source>On your turn, you play two cards: first one, then another.</source>
        <translation>自分の番に、カードを1枚ずつ、2枚出します。</translation>
    </message>
    <message>
        <source>You have 8 seconds to play. Too slow? The deck plays a card for you.</source>
        <translation>持ち時間は8秒です。おそいと、山札がかわりに1枚出します。</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>馬とび</translation>
    </message>
    <message>
        <source>Free for all</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>早い者勝ち</translation>
    </message>
    <message>
        <source>Encore</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>アンコール</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>短い導火線</translation>
    </message>
    <message>
        <source>Smoke</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>けむり</translation>
    </message>
    <message>
        <source>Twins</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>ふたご</translation>
    </message>
    <message>
        <source>Smoke hides the sand in these timers. After a flip, you can peek for 3 seconds.</source>
        <translation>この砂時計は、けむりで砂が見えません。返したあと、3秒だけ見えます。</translation>
    </message>
    <message>
        <source>These two timers are tied together. Flip one, and the other flips too.</source>
        <translation>この2つの砂時計はつながっています。1つを返すと、もう1つも返ります。</translation>
    </message>
    <message>
        <source>Twins must name two different timers.</source>
        <translation>ふたごには、ちがう2つの砂時計が必要です。</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>風</translation>
    </message>
    <message>
        <source>After each step, the wind blows harder and all the sand runs faster.</source>
        <translation>1マス進むたびに風が強くなり、砂が速く落ちます。</translation>
    </message>
    <message>
        <source>Silence</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>だんまり</translation>
    </message>
    <message>
        <source>Shh! Nobody may talk or call out.</source>
        <translation>しーっ！話すのも声かけも禁止です。</translation>
    </message>
    <message>
        <source>Nobody may call in this event.</source>
        <translation>このイベントでは、かけ声は使えません。</translation>
    </message>
    <message>
        <source>Colours only</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>色だけ</translation>
    </message>
    <message>
        <source>You may only say colours, such as “Red!”. No other words!</source>
        <translation>言えるのは「赤！」のような色だけです。ほかの言葉は禁止！</translation>
    </message>
    <message>
        <source>A call may only name a colour in this event.</source>
        <translation>このイベントのかけ声は、色の名前だけです。</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>These six fill every {color} gap unchanged, so give a form that needs no agreement (a noun), and build the sentences around it, as in &quot;Sanduhr {color}&quot;.</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Red!</source>
        <translation>赤！</translation>
    </message>
    <message>
        <source>Yellow!</source>
        <translation>黄色！</translation>
    </message>
    <message>
        <source>Orange!</source>
        <translation>オレンジ！</translation>
    </message>
    <message>
        <source>Green!</source>
        <translation>緑！</translation>
    </message>
    <message>
        <source>Blue!</source>
        <translation>青！</translation>
    </message>
    <message>
        <source>Purple!</source>
        <translation>紫！</translation>
    </message>
    <message>
        <source>I have {color}!</source>
        <translation>{color}あるよ！</translation>
    </message>
    <message>
        <source>Please flip {color}!</source>
        <translation>{color}を返して！</translation>
    </message>
    <message>
        <source>Wait!</source>
        <translation>待って！</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>急いで！</translation>
    </message>
    <message>
        <source>Please flip</source>
        <extracomment>Stands before the colours&apos; symbols. It asks another player: &quot;Please flip (red)&quot;.</extracomment>
        <translation>返して</translation>
    </message>
    <message>
        <source>A timer on its side is asleep. A card wakes it and stands it up.</source>
        <translation>横になった砂時計はねむっています。カードで起こすと立ちます。</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A speed of the sand, as are &quot;Normal&quot; and &quot;Frantic&quot;.</extracomment>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>大急ぎ</translation>
    </message>
    <message>
        <source>Shared screen</source>
        <translation>画面を共有</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>交代で見る</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>手札公開</translation>
    </message>
    <message>
        <source>My hand only</source>
        <translation>自分の手札だけ</translation>
    </message>
    <message>
        <source>The player in turn and the next one show their cards.</source>
        <translation>番の人と次の人のカードが見えます。</translation>
    </message>
    <message>
        <source>The sand stops behind a curtain between turns.</source>
        <translation>交代の間はカーテンがしまり、砂が止まります。</translation>
    </message>
    <message>
        <source>Every card is face up: good for learning.</source>
        <translation>カードは全部表向き。練習にぴったりです。</translation>
    </message>
    <message>
        <source>You see your own cards, never your partners’.</source>
        <translation>自分のカードだけが見え、仲間のカードは見えません。</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <extracomment>The name of a card, from its two colours.</extracomment>
        <translation>{first}と{second}</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n star(s) in {time}.</source>
        <translation>
            <numerusform>{time}、星%n個でクリア。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost at {time}, after {taken} of {steps} steps.</source>
        <translation>{time}、{steps}マス中{taken}マスで失敗。</translation>
    </message>
    <message>
        <source>Given up at {time}, after {taken} of {steps} steps.</source>
        <translation>{time}、{steps}マス中{taken}マスで中止。</translation>
    </message>
    <message numerus="yes">
        <source>{taken} of {steps} steps at {time}, with %n star(s).</source>
        <translation>
            <numerusform>{time}の時点で{steps}マス中{taken}マス、星%n個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Event {number}: {title}</source>
        <translation>イベント{number}：{title}</translation>
    </message>
    <message>
        <source>Talk to each other! Say which colours you have.</source>
        <translation>声をかけ合いましょう！持っている色を伝えましょう。</translation>
    </message>
    <message>
        <source>Tap a card to play it. Each half shows how much sand its timer would then have.</source>
        <translation>カードをタップして出します。それぞれの半分に、返したあとの砂の量が出ます。</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>あなたのカード</translation>
    </message>
    <message>
        <source>This event</source>
        <translation>このイベント</translation>
    </message>
    <message>
        <source>Step!</source>
        <extracomment>On a card: its countdown would take a step. It must be short.</extracomment>
        <translation>進む！</translation>
    </message>
    <message>
        <source>No flip</source>
        <extracomment>On a card: its countdown is not flipped. It must be short.</extracomment>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>The {color} timer: {effect}</source>
        <extracomment>Read aloud: what a card would do to one timer.</extracomment>
        <translation>{color}の砂時計：{effect}</translation>
    </message>
    <message>
        <source>It flips.</source>
        <translation>返ります。</translation>
    </message>
    <message>
        <source>It steps if it is empty.</source>
        <translation>空なら進みます。</translation>
    </message>
    <message>
        <source>A good card to play now.</source>
        <translation>今出すとよいカードです。</translation>
    </message>
    <message>
        <source>Careful: this card leaves a timer nearly empty.</source>
        <translation>注意：このカードを出すと、砂時計がほぼ空になります。</translation>
    </message>
</context>
<context>
    <name>skyrockets lesson</name>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>You and your partner put on a firework show together. Your job: don’t let these sand timers run out!</source>
        <translation>仲間といっしょに花火ショーを開きます。あなたの仕事は、砂時計の砂を切らさないこと！</translation>
    </message>
    <message>
        <source>The sand is running. Watch the red timer.</source>
        <translation>砂が落ちています。赤の砂時計を見ていてね。</translation>
    </message>
    <message>
        <source>Red is nearly empty! A card flips the two timers that it shows. Play red and blue.</source>
        <translation>赤がもうすぐ空です！カードを出すと、その2色の砂時計がひっくり返ります。「赤と青」を出しましょう。</translation>
    </message>
    <message>
        <source>Saved! A flipped timer gets back all the sand that had run down.</source>
        <translation>セーフ！砂時計を返すと、落ちた分の砂がそのままもどります。</translation>
    </message>
    <message>
        <source>Blue was lying down. Now it stands, full, and runs too.</source>
        <translation>ねていた青が立ちました。砂がいっぱいの状態から動き出します。</translation>
    </message>
    <message>
        <source>You take turns. Now your partner plays a card.</source>
        <translation>カードは順番に出します。次は仲間の番です。</translation>
    </message>
    <message>
        <source>Careful! Blue is nearly full, so a flip would leave it nearly empty. In a show, point at a card to see what it would do.</source>
        <translation>注意！青はほぼいっぱいなので、返すとほぼ空になります。本番では、カードを指すとどうなるかが見えます。</translation>
    </message>
    <message>
        <source>Orange is the countdown. It is the one timer that you want to run out.</source>
        <translation>オレンジは秒読み。これだけは、砂が落ちきってほしい砂時計です。</translation>
    </message>
    <message>
        <source>Waiting is part of the game. Let orange run out.</source>
        <translation>待つのも作戦のうち。オレンジが空になるまで待ちましょう。</translation>
    </message>
    <message>
        <source>The countdown is empty. Play a card with orange.</source>
        <translation>秒読みが空になりました。オレンジのカードを出しましょう。</translation>
    </message>
    <message>
        <source>The countdown has taken a step. When it reaches the firework, you win.</source>
        <translation>秒読みが1マス進みました。花火まで着いたら勝ちです。</translation>
    </message>
    <message>
        <source>Oh no: your partner has no red card…</source>
        <translation>たいへん、仲間は赤のカードを持っていません…</translation>
    </message>
    <message>
        <source>Red ran out, and that costs a star. Lose all three and the crowd goes home.</source>
        <translation>赤の砂が切れて、星が1つへりました。3つともなくすと、お客さんが帰ってしまいます。</translation>
    </message>
    <message>
        <source>Talking helps. Green is running low, so ask your partner to flip it.</source>
        <translation>声をかけ合いましょう。緑が少ないので、仲間に「返して」とたのみます。</translation>
    </message>
    <message>
        <source>Your partner heard you. Now wait for the countdown.</source>
        <translation>仲間に伝わりました。あとは秒読みを待ちましょう。</translation>
    </message>
    <message>
        <source>One step to go. Play orange for the finale!</source>
        <translation>あと1マス。オレンジでフィナーレ！</translation>
    </message>
    <message>
        <source>The stars that you keep are your score. In a real show the sand does not wait for you, but Space pauses it. The key printed on a card plays it too.</source>
        <translation>残った星が得点です。本番では砂は待ってくれませんが、スペースキーで一時停止できます。カードは、書いてあるキーでも出せます。</translation>
    </message>
</context>
<context>
    <name>skyrockets partners</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>しっかり</translation>
    </message>
    <message>
        <source>Sharp</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>てきぱき</translation>
    </message>
</context>
<context>
    <name>statistics</name>
    <message>
        <source>Scores</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>遊んだ回数</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>勝った回数</translation>
    </message>
    <message>
        <source>Scores are holding steady.</source>
        <translation>得点は安定しています。</translation>
    </message>
    <message>
        <source>Scores have been going up lately.</source>
        <translation>最近、得点がのびています。</translation>
    </message>
    <message>
        <source>Scores were higher a while ago.</source>
        <translation>前のほうが得点が高めでした。</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n game(s) won.</source>
        <translation>
            <numerusform>%nゲーム中{won}勝です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game to its end to set a personal best.</source>
        <translation>ゲームを最後まで遊ぶと、自己ベストがつきます。</translation>
    </message>
    <message>
        <source>Best with help: {score}. Undo, hints and repeated deals set no personal bests.</source>
        <translation>助けありの最高は{score}です。待った、お助け、同じ配りのゲームは自己ベストに入りません。</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Stands in place of a personal best.</extracomment>
        <translation>まだなし</translation>
    </message>
    <message>
        <source>Undo, hints and repeated deals set no personal bests.</source>
        <translation>待った、お助け、同じ配りのゲームは自己ベストに入りません。</translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n game(s)</source>
        <translation>
            <numerusform>最近%nゲームの平均</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均点</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent}%</translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s)</source>
        <translation>
            <numerusform>線：%nゲームの平均</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s). Rings: with help</source>
        <extracomment>Rings mark the games with undo, hints or a repeated deal.</extracomment>
        <translation>
            <numerusform>線：%nゲームの平均&#x3000;輪：お助けなどあり</numerusform>
        </translation>
    </message>
    <message>
        <source>No game with a score yet.</source>
        <translation>得点のあるゲームはまだありません。</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>M/d</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>yyyy/M</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>勝率</translation>
    </message>
    <message numerus="yes">
        <source>Nobody is ahead after %n game(s).</source>
        <translation>
            <numerusform>%nゲームを終えて、トップはいません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} wins most often: {won} of %n game(s).</source>
        <translation>
            <numerusform>一番勝っているのは{name}で、%nゲーム中{won}勝です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won / games played</source>
        <extracomment>Explains labels such as &quot;4 / 8&quot; on a chart.</extracomment>
        <translation>勝った回数 / 遊んだ回数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利数</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>You can play in both windows, and they share one history. If you go on with the same game in both, it is kept as two games.</source>
        <translation>どちらのウィンドウでも遊べて、記録は共通です。同じゲームを両方で続けると、2つのゲームとして残ります。</translation>
    </message>
    <message>
        <source>Tabletop is open already</source>
        <translation>Tabletopはもう開いています</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>The disk is full, or is not working.</source>
        <translation>ディスクがいっぱいか、正しく動いていません。</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>フォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>The folder is read-only, or out of reach.</source>
        <translation>フォルダーが読み取り専用か、アクセスできません。</translation>
    </message>
    <message>
        <source>Another program is holding on to them.</source>
        <translation>ほかのプログラムが使用中です。</translation>
    </message>
    <message>
        <source>The saved games in {path} cannot be used. {cause}</source>
        <translation>{path}に保存したゲームを使えません。{cause}</translation>
    </message>
    <message>
        <source>The saved games in {path} need a newer Tabletop. They are left alone.</source>
        <translation>{path}に保存したゲームには、新しいTabletopが必要です。データはそのままにしてあります。</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged, and is kept as {path}. Tabletop recovered %n game(s) from it.</source>
        <translation>
            <numerusform>ゲームの保存ファイルがこわれていたため、{path}として残しました。そこから%nゲームを復元しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was also changed in another Tabletop window. Both versions are kept, as two games.</source>
        <translation>このゲームは、別のTabletopのウィンドウでも進められました。両方を2つのゲームとして残します。</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read. {cause}</source>
        <translation>{path}の設定を読めません。{cause}</translation>
    </message>
    <message>
        <source>The settings were not saved to {path}. {cause}</source>
        <translation>設定を{path}に保存できませんでした。{cause}</translation>
    </message>
    <message>
        <source>The settings cannot be read and are kept as {path}. {cause}</source>
        <translation>設定を読めないため、{path}として残しました。{cause}</translation>
    </message>
    <message>
        <source>They need a newer Tabletop, and are left alone.</source>
        <translation>新しいTabletopが必要なので、そのままにしてあります。</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>See the finale</source>
        <translation>フィナーレを見る</translation>
    </message>
    <message>
        <source>The table. F6 shows it as lists.</source>
        <translation>テーブルです。F6でリスト表示になります。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ゲームは一時停止中です。</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}が考えています…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>テーブルにもどる</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Go on another time</source>
        <translation>続きはまた今度</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>This game could not be saved in the usual place. Save it to a file to keep it. The file shows every card.</source>
        <translation>このゲームを、いつもの場所に保存できませんでした。残すにはファイルに保存してください。ファイルではカードが全部見えます。</translation>
    </message>
    <message>
        <source>Keep this game?</source>
        <translation>このゲームを残しますか？</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>残さずにやめる</translation>
    </message>
    <message>
        <source>Take back the last move?</source>
        <translation>1手もどしますか？</translation>
    </message>
    <message>
        <source>Ask everyone first. The game will be marked as having used undo.</source>
        <translation>先にみんなに聞きましょう。このゲームは「待ったあり」と記録されます。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>このゲームをあきらめますか？</translation>
    </message>
    <message>
        <source>It ends here, as lost, and cannot be continued.</source>
        <translation>ここで負けとして終わり、続きは遊べません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再チャレンジ</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>tonight</name>
    <message>
        <source>Tonight</source>
        <translation>今夜</translation>
    </message>
    <message numerus="yes">
        <source>{names} lead, with %n win(s) each.</source>
        <translation>
            <numerusform>{names}が、%n勝ずつでトップです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} leads, with %n win(s).</source>
        <translation>
            <numerusform>{name}が%n勝でトップです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer players are ahead.</source>
        <translation>コンピューターがリードしています。</translation>
    </message>
    <message numerus="yes">
        <source>The team won %n star(s) at {game}.</source>
        <translation>
            <numerusform>チームは{game}で星を%nこ取りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The team’s best at {game}: {score} of {most}.</source>
        <translation>{game}のチーム最高は、{most}点中{score}点です。</translation>
    </message>
    <message>
        <source>Our games night</source>
        <translation>今夜のゲーム会</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%nゲーム</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n勝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>ほか%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Nothing played yet tonight</source>
        <translation>今夜はまだ遊んでいません</translation>
    </message>
    <message>
        <source>Finish a game, and the evening’s picture begins here.</source>
        <translation>ゲームを1つ終えると、ここに今夜の絵ができます。</translation>
    </message>
</context>
<context>
    <name>tutorial</name>
    <message>
        <source>Learn it by playing. It takes a few minutes, and an arrow shows the way.</source>
        <translation>遊びながら覚えましょう。矢印についていけば、数分で終わります。</translation>
    </message>
    <message>
        <source>The tutorial is always there under “How to play”.</source>
        <translation>「遊び方」から、いつでも始められます。</translation>
    </message>
    <message>
        <source>New to {game}?</source>
        <translation>{game}は初めてですか？</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教えて</translation>
    </message>
    <message>
        <source>I know the game</source>
        <translation>知っています</translation>
    </message>
    <message>
        <source>Play the tutorial</source>
        <translation>チュートリアルで遊ぶ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip the tutorial</source>
        <translation>チュートリアルをとばす</translation>
    </message>
    <message>
        <source>Well done! You know enough to play.</source>
        <translation>よくできました！これでもう遊べます。</translation>
    </message>
    <message>
        <source>Play for real</source>
        <translation>本番で遊ぶ</translation>
    </message>
    <message>
        <source>Press it, or Enter</source>
        <translation>そこをおすか、Enter</translation>
    </message>
</context>
<context>
    <name>variants</name>
    <message>
        <source>More variants</source>
        <translation>ほかのバリアント</translation>
    </message>
    <message>
        <source>A twist</source>
        <translation>特別ルール</translation>
    </message>
    <message>
        <source>A special suit</source>
        <translation>特別な色</translation>
    </message>
    <message>
        <source>And another</source>
        <translation>もう1色</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>色の数</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>組み合わせる</translation>
    </message>
    <message>
        <source>Find one by name</source>
        <translation>名前でさがす</translation>
    </message>
    <message>
        <source>As on hanab.live, such as “pink 6”</source>
        <translation>hanab.liveの名前（例：pink 6）</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Play this one</source>
        <translation>これで遊ぶ</translation>
    </message>
    <message numerus="yes">
        <source>%n variant(s)</source>
        <translation>
            <numerusform>%n件のバリアント</numerusform>
        </translation>
    </message>
    <message>
        <source>Did you mean this one?</source>
        <translation>これのことですか？</translation>
    </message>
    <message>
        <source>That needs a first special suit, and no twist.</source>
        <translation>1つ目の特別な色を選び、特別ルールをなしにしてください。</translation>
    </message>
    <message>
        <source>This variant does not come with that many suits.</source>
        <translation>このバリアントは、その色の数では遊べません。</translation>
    </message>
    <message>
        <source>{cards} cards, for up to {most} points</source>
        <translation>カード{cards}枚、最高{most}点</translation>
    </message>
    <message>
        <source>No twist</source>
        <translation>特別ルールなし</translation>
    </message>
    <message>
        <source>No special suit</source>
        <translation>特別な色なし</translation>
    </message>
    <message>
        <source>{suit}, from 5 down</source>
        <translation>{suit}（5から下へ）</translation>
    </message>
    <message>
        <source>What is special</source>
        <translation>特別なルール</translation>
    </message>
    <message>
        <source>no colour clue touches them</source>
        <extracomment>These follow &quot;The “pink” cards:&quot; or &quot;All 5s:&quot;.</extracomment>
        <translation>色のヒントは当たりません</translation>
    </message>
    <message>
        <source>every colour clue touches them</source>
        <translation>どの色のヒントも当たります</translation>
    </message>
    <message>
        <source>no number clue touches them</source>
        <translation>数字のヒントは当たりません</translation>
    </message>
    <message>
        <source>every number clue touches them</source>
        <translation>どの数字のヒントも当たります</translation>
    </message>
    <message>
        <source>no clue touches them</source>
        <translation>どのヒントも当たりません</translation>
    </message>
    <message>
        <source>every clue touches them</source>
        <translation>どのヒントも当たります</translation>
    </message>
    <message>
        <source>Colour clues touch no card, but may be given all the same.</source>
        <translation>色のヒントはカードに当たりませんが、出すことはできます。</translation>
    </message>
    <message>
        <source>Number clues touch no card, but may be given all the same.</source>
        <translation>数字のヒントはカードに当たりませんが、出すことはできます。</translation>
    </message>
    <message>
        <source>Clues touch no card, but may be given all the same.</source>
        <translation>ヒントはカードに当たりませんが、出すことはできます。</translation>
    </message>
    <message>
        <source>Only number clues can be given.</source>
        <translation>出せるのは数字のヒントだけです。</translation>
    </message>
    <message>
        <source>Only colour clues can be given.</source>
        <translation>出せるのは色のヒントだけです。</translation>
    </message>
    <message>
        <source>A number clue also touches all lower numbers.</source>
        <translation>数字のヒントは、それより小さい数字にも当たります。</translation>
    </message>
    <message>
        <source>A number clue also touches all higher numbers.</source>
        <translation>数字のヒントは、それより大きい数字にも当たります。</translation>
    </message>
    <message>
        <source>The only number clues are “odd” and “even”.</source>
        <translation>数字のヒントは「奇数」と「偶数」だけです。</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “moo” for a colour and “oink” for a number.</source>
        <translation>ヒントの当たったカードは見えますが、色は「モー」、数字は「ブー」としか聞こえません。</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “quack”.</source>
        <translation>ヒントの当たったカードは見えますが、「ガー」としか聞こえません。</translation>
    </message>
    <message>
        <source>A firework starts with its 1, its 5 or its START card, each of which is there only once, and goes on up or down.</source>
        <translation>花火は1、5、スタートのどれか（各1枚）で始まり、上か下へ進みます。</translation>
    </message>
    <message>
        <source>Each firework starts at a number of its own, and goes on to 1 after the highest.</source>
        <translation>花火はそれぞれちがう数字から始まり、一番大きい数字の次は1にもどります。</translation>
    </message>
    <message>
        <source>Several suits take clues in their own way: the badges on each card show how.</source>
        <translation>ヒントの当たり方が特別な色がいくつかあります。カードのしるしでわかります。</translation>
    </message>
    <message>
        <source>There are only colour clues, and each number also answers to one colour, as its card shows.</source>
        <translation>ヒントは色だけです。数字にもそれぞれ色があり、カードに出ています。</translation>
    </message>
    <message>
        <source>Each suit has one {rank} fewer than usual.</source>
        <translation>どの色も、{rank}がいつもより1枚少なくなります。</translation>
    </message>
    <message>
        <source>Colour clues and number clues must take turns.</source>
        <translation>色のヒントと数字のヒントを、かわりばんこに出します。</translation>
    </message>
    <message>
        <source>A discard or a finished firework wins only half a clue token.</source>
        <translation>捨てても花火が完成しても、トークンは半分しかもどりません。</translation>
    </message>
    <message>
        <source>Cards are played face down: you learn only at the end what fitted, and a 5 wins no token.</source>
        <translation>カードはうら向きで出します。合っていたかは最後にわかり、5でもトークンはもどりません。</translation>
    </message>
    <message>
        <source>they answer to another number, as each card shows</source>
        <translation>カードに出ている別の数字のヒントが当たります</translation>
    </message>
    <message>
        <source>All {rank}s: {facts}.</source>
        <translation>{rank}のカード：{facts}。</translation>
    </message>
    <message>
        <source>Some suits answer to several colours, as their cards show.</source>
        <translation>いくつもの色のヒントが当たるカードがあります。カードのしるしでわかります。</translation>
    </message>
    <message>
        <source>Some suits share a clue colour, as their cards show.</source>
        <translation>同じ色のヒントが当たる、ちがう種類のカードがあります。カードのしるしでわかります。</translation>
    </message>
    <message>
        <source>The “{suit}” cards: {facts}.</source>
        <translation>「{suit}」のカード：{facts}。</translation>
    </message>
    <message>
        <source>each number answers to another colour</source>
        <translation>数字ごとに、ちがう色のヒントが当たります</translation>
    </message>
    <message>
        <source>Play discards them and Discard plays them</source>
        <translation>「出す」と捨てられ、「捨てる」と出されます</translation>
    </message>
    <message>
        <source>they are played from 5 down to 1</source>
        <translation>5から1の順に出します</translation>
    </message>
    <message>
        <source>there is only one of each number</source>
        <translation>どの数字も1枚だけです</translation>
    </message>
    <message>
        <source>There is no last round, and only a perfect score counts.</source>
        <translation>最後の1周はなく、満点だけが勝ちです。</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card to the left end.</source>
        <translation>ヒントを出すと、ヒントのない一番右のカードが、一番左に動きます。</translation>
    </message>
    <message>
        <source>Each player has {bank} seconds, and gains {gain} with every move.</source>
        <translation>持ち時間は{bank}秒で、1手ごとに{gain}秒ふえます。</translation>
    </message>
    <message>
        <source>There are {count} fireworks, for up to {most} points.</source>
        <translation>花火は{count}つで、最高{most}点です。</translation>
    </message>
</context>
<context>
    <name>widgets</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Something went wrong</source>
        <translation>問題が起きました</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect. The game is saved, and you can go on. The details are in {path}</source>
        <translation>思いがけないエラーが起きました。ゲームは保存されていて、このまま続けられます。くわしい内容：{path}</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect ({cause}). You can go on.</source>
        <translation>思いがけないエラーが起きました（{cause}）。このまま続けられます。</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>{game}の遊び方</translation>
    </message>
</context>
</TS>
