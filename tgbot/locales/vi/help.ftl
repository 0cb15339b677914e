welcome =
    🌈 <b>Chào mừng bạn đến với Mau-Mau!</b>

    { welcome-pitch }

    Chơi ngay với máy, tìm người chơi cùng, hoặc thêm mình vào nhóm rồi gửi /play ở đó.
welcome-pitch = Ai hết bài trước là thắng. Dồn +2, đánh lừa bằng +4, và đừng quên bấm Última.
welcome-group =
    🌈 <b>Mau-Mau đến rồi đây!</b>
    Gửi /play@{ $bot } để mở bàn. Mỗi người nhận bài trong chat riêng, ghế nào trống thì máy ngồi.
help = <b>Các lệnh của Mau-Mau</b>
help-more =
    /play mở bàn cho hai cặp. Muốn đánh đơn với 2–10 người, hãy gửi
    <code>/play individual</code>
help-at-a-table =
    <b>Khi đang ở bàn</b>
    /hand hiện lại bài của bạn, /end đóng bàn mà không tính kết quả, còn /kick mời một người ra khỏi bàn.
not-understood = Mình chỉ hiểu các lệnh thôi. Bạn thử /play hoặc /help nhé.
unknown-command = Mình không biết lệnh này. Xem các lệnh ở /help nhé.
unknown-nearest = Mình không biết lệnh này. Có phải bạn định gõ /{ $name } không?
rules-deck =
    <b>Bộ bài: 108 lá</b>
    ×2 là mỗi loại có hai lá.
    = 20 là mỗi lá 20 điểm.
    🔴 đỏ · 🔷 xanh dương
    💚 xanh lá · ⭐ vàng
    ⊘ Cấm lượt · ⇄ Đảo chiều · 🌈 Đổi màu
rules = <b>Cách chơi Mau-Mau</b>
rules-pairs = Bốn người chia hai cặp, mỗi người bảy lá.
rules-individual = Từ 2 đến 10 người đánh đơn, mỗi người bảy lá.
rules-target = Bên nào đạt { $target } điểm trước thì thắng.
rules-one-round = Một ván phân thắng bại.
rules-turn =
    <b>Đến lượt bạn</b>
    Đánh một lá cùng màu, cùng số hoặc cùng ký hiệu với lá trên bàn.
rules-draw-one = Hoặc bốc một lá: nếu đánh được, bạn có thể đánh luôn.
rules-draw-until-fit = Hoặc bốc đến khi có lá đánh được, rồi đánh hay giữ tùy bạn.
rules-cards =
    <b>Các lá đặc biệt</b>
    ⊘ Người kế tiếp mất lượt.
    ⇄ Đảo chiều đánh.
    +2 Người kế tiếp bốc hai lá và mất lượt, hoặc đỡ bằng +2 để dồn hết bài phạt cho người sau.
    🌈 Đánh lên lá nào cũng được, và được chọn màu.
    🌈+4 Như trên, và người kế tiếp bốc bốn lá rồi mất lượt.
rules-stacking = Lá +4 luôn đỡ được +2 hoặc +4, và dồn hết bài phạt cho người sau.
rules-duel = Khi chỉ có hai người, ⇄ có tác dụng như ⊘.
rules-bluffing =
    <b>Đánh lừa</b>
    Ra +4 chỉ là đánh thật khi bạn không có lá nào khác đánh được. Người kế tiếp có quyền thách thức. Nếu bạn đánh lừa, chính bạn bốc bốn lá và người đó đánh tiếp. Nếu bạn đánh thật, người đó bốc sáu lá.
rules-stacking-is-honest = Không được thách thức lá +4 dùng để đỡ phạt.
rules-ultima =
    <b>Última</b>
    Còn một lá? Hãy bấm Última trước mọi người, nếu không sẽ phải bốc hai lá. Cho chắc ăn, hãy bấm ngay trong lượt của bạn, khi còn hai lá. Bấm hụt thì trong hai giây bạn không bắt được ai.
rules-scoring-pairs =
    <b>Tính điểm</b>
    Khi bạn đánh lá cuối, đội của bạn ăn điểm bài còn lại của các đối thủ.
rules-scoring-with-partner =
    <b>Tính điểm</b>
    Khi bạn đánh lá cuối, đội của bạn ăn điểm bài còn lại của các đối thủ và của cả đồng đội.
rules-scoring-individual =
    <b>Tính điểm</b>
    Khi đánh lá cuối, bạn ăn điểm bài còn lại của tất cả những người khác.
rules-values =
    0–9: tính theo số
    ⊘ ⇄ +2: 20 điểm
    🌈 🌈+4: 50 điểm
rules-blocked = Nếu hết bài để bốc mà không ai đánh lá nào, ván bị tắc: bên còn ít điểm trên tay nhất thắng ván. Nếu bằng nhau thì không ai được điểm.
rules-without-teams =
    <b>Đánh đơn</b>
    Dành cho 2 đến 10 người. Ai thắng ván thì ăn điểm bài còn lại của tất cả những người khác. { rules-duel }
rules-clock =
    <b>Vắng mặt và rời trận</b>
    Mỗi lượt bạn có { $time }. Hết giờ, bạn bốc bài và bỏ lượt. Sau hai lượt liền như vậy, máy đánh thay đến khi bạn quay lại. Nếu cả bàn đều vắng, trận tạm dừng; không ai quay lại thì bàn đóng, không tính kết quả. Nếu rời trận, hoặc tự đi chưa đến một nửa số nước của bạn, bạn bị tính thua và không có thưởng.
rules-no-clock =
    <b>Vắng mặt và rời trận</b>
    Ở đây, khi chơi với máy, lượt của bạn không tính giờ. Trận chờ bạn một tuần, sau đó đóng, không tính kết quả. Rời trận thì bị tính thua và không có thưởng. Khi chơi với người khác, lượt nào cũng tính giờ.
button-play = Chơi
button-to-challenges = 🎯 Nhiệm vụ
button-to-ranking = 🏆 Xếp hạng
button-to-shop = 🛍 Cửa hàng
button-to-history = 📜 Lịch sử
button-to-export = 📦 Xuất dữ liệu
button-to-forget = 🗑 Xóa dữ liệu
button-to-report = 🚩 Báo cáo ai đó

welcome-new =
    🌈 <b>Chào mừng bạn đến với Mau-Mau!</b>

    { welcome-pitch }

    Mới chơi lần đầu? Chỉ một ván hướng dẫn là bạn biết chơi.
next-challenge = Tiếp theo trong /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Từ giờ bạn sẽ gặp máy mức Giỏi, trừ khi bạn đã chọn độ khó trong /settings.
about-level-private = Nếu bạn không chọn, máy ở mức Dễ cho đến khi bạn thắng trận đầu, sau đó lên mức Giỏi.

button-learn = 🎓 Học chơi trong 2 phút
button-leave-lesson = Thoát bài học
button-resume-lesson = Quay lại bài học
lesson-elsewhere = 🎓 Bài học là một ván có hướng dẫn, trong chat riêng với mình.
lesson-heading = 🎓 <b>Bài học</b> · bước { $step }/{ $steps }
lesson-intro = Bạn đánh cặp với { $partner }. Các số ở trên là số lá của mỗi người, ai hết bài trước thì thắng ván.
lesson-cards = Bài của bạn: { $cards }
lesson-colour = Lá nào cùng màu với lá trên bàn là đánh được. Bấm { $move }.
lesson-number = Hết lá đỏ rồi. Nhưng cùng số cũng đánh được, và màu sẽ đổi theo. Bấm { $move }.
lesson-draw = Không có xanh dương, cũng không có 7. Khi không đánh được lá nào, bạn bốc một lá. Bấm { $move }.
lesson-keep = 🌈+4 đánh lên lá nào cũng được, và người kế tiếp phải bốc bốn lá. Lá vừa bốc có thể đánh ngay, nhưng lá này hãy để dành: bấm { $move }.
lesson-chain = Gặp +2, bạn phải bốc hai lá và mất lượt, trừ khi đỡ bằng một lá +2 bất kỳ. Bấm { $move } để { $next } chịu phạt bốn lá.
lesson-skip = Lá ⊘ làm người kế tiếp mất lượt. Cấm lượt { $next } nào: bấm { $move }.
lesson-reverse = Lá ⇄ đảo chiều đánh. Bấm { $move } rồi để ý các mũi tên.
lesson-catch = { $previous } còn một lá mà chưa hô. Bấm { $move } trước để đối thủ phải bốc hai lá!
lesson-unaided = Giờ bạn tự đánh nhé: chọn một lá cùng màu hoặc cùng số.
lesson-challenge = Chấp nhận thì bốc bốn lá. Nhưng +4 chỉ là thật khi không có lá khác đánh được, mà { $next } còn nhiều bài. Bấm { $move }: nếu là lừa, đối thủ bốc bốn; nếu không, bạn bốc sáu.
lesson-bluff = Bạn đoán đúng nên được đánh tiếp. Giờ thử đánh lừa nhé: lá 💚1 của bạn đánh được, nhưng đâu ai biết. Lá 🌈 cho chọn màu, vậy hãy chọn màu của lá bạn còn lại. Bấm { $move }.
lesson-call = Còn một lá! Bấm { $move } ngay: nếu đối thủ bấm trước, bạn bốc hai lá. Vào trận, bạn cũng có thể bấm ngay trước khi đánh.
lesson-out = Không ai thách thức cú lừa của bạn. Bấm { $move } để thắng ván.
lesson-another-move = Đi vậy cũng đúng luật, nhưng bài học này tiếp tục với { $move }.
lesson-no-ultima = Última dùng khi có người còn lá cuối, giờ chưa phải lúc. Bấm { $move }.
lesson-scoring =
    Dù bạn hay đồng đội hết bài, cả cặp đều ăn điểm bài của hai đối thủ: lá số tính theo số, ⊘ ⇄ +2 là 20, 🌈 là 50. Bài { $partner } còn cầm không bị trừ điểm. Cặp nào đạt { $target } điểm trước thì thắng trận.
lesson-done = 🏅 <b>{ $title }</b> · Bạn đã sẵn sàng vào trận thật.
lesson-left = Bạn đã thoát bài học. Khi nào muốn học lại từ đầu, cứ gửi /learn nhé.
achievement-lesson = Học một biết mười
achievement-lesson-goal = hoàn thành bài học

button-hint = Gợi ý
hint-likely-bluff = Lá +4 đó nhiều khả năng là đánh lừa.
hint-worth-the-risk = Có thể là đánh thật, nhưng đáng để liều.
hint-likely-honest = Lá +4 đó nhiều khả năng là đánh thật.
hint-not-worth-the-risk = Có thể là đánh lừa, nhưng đoán sai thì thiệt quá.
hint-nothing-fits = Không có lá nào đánh được.
hint-no-answer = Bạn không có lá nào để dồn phạt.
hint-avoids-bluff = Ra +4 lúc này là đánh lừa.
hint-keeps-fit = Để dành lá đánh được cho lúc sau.
hint-goes-out = Đánh là thắng ván.
hint-passes-debt = Dồn hết bài phạt cho người kế tiếp.
hint-bluff = Là đánh lừa, nhưng đáng thử.
hint-honest-four = Không phải đánh lừa nên cứ yên tâm đánh.
hint-drawn-fits = Lá bạn vừa bốc đánh được.
hint-only-fit = Đây là lá duy nhất đánh được.
hint-sheds-a-card = Đánh thì bớt một lá, còn bốc lại thêm một lá.
hint-trades-well = Đổi xong bạn còn ít bài hơn.
hint-stops-rival = Làm một đối thủ mất lượt.
hint-turns-away = Đảo chiều để tránh đối thủ còn ít bài nhất.
hint-saves-wild = Để dành lá 🌈 cho lúc sau.
hint-sheds-points = Xả được nhiều điểm hơn.
hint-keeps-colour = Bạn sẽ còn nhiều lá màu đó hơn.
hint-empties-colour = Đây là lá cuối cùng bạn có ở màu đó.
hint-has-twin = Bạn còn một lá y hệt.
hint-suits-partner = Đồng đội dễ đánh theo hơn.
hint-foils-rivals = Đối thủ khó đánh theo hơn.
hint-on-balance = Tính mọi mặt thì nước này tốt nhất.
hint-call = ☝️ Bấm Última trước đã.

private-only = Việc này chỉ làm trong chat riêng. Bạn nhắn riêng cho mình nhé.
privacy-what =
    🔒 <b>Mình lưu những gì</b>
    ID Telegram, tên (không gồm họ) và ngôn ngữ của bạn; cài đặt, kết quả, xu và đồ đã mua; các trận của bạn, kèm nước đi và nhóm diễn ra trận. Mình không lưu tên người dùng hay số điện thoại, và không giữ tin nhắn nào sau khi xử lý xong.
    Người chơi khác thấy tên và điểm của bạn. Trong /ranking, bạn có thể ẩn tên trên các bảng xếp hạng toàn cầu và trong trận nhanh.
privacy-how-long =
    <b>Lưu trong bao lâu</b>
    Tên và tiến trình của bạn được lưu cho đến khi bạn xóa.
privacy-for-good = Các trận đã xong của nhóm được lưu vĩnh viễn, nhưng không còn ID của bạn sau khi bạn xóa dữ liệu.
privacy-days = Nước đi của trận đã xong sẽ bị xóa sau { $days } ngày.
privacy-measures = Nếu chủ bot cấm bạn, thay tên hoặc xóa dữ liệu của bạn, ghi chú về việc đó vẫn được lưu, kèm ID của bạn và lý do nếu có.
privacy-reports = Mỗi báo cáo ghi lại ai gửi, về ai, vì sao và khi nào. Chừng nào chủ bot chưa xử lý, báo cáo còn giữ cả trận liên quan, và vẫn được lưu dù bạn xóa dữ liệu: có ID của bạn nếu báo cáo là về bạn, không có nếu bạn là người gửi. Người bị báo cáo không được cho biết ai đã gửi. Báo cáo cũng khiến hai người không gặp nhau trong trận nhanh nữa.
privacy-rights =
    /export gửi bạn một bản sao dữ liệu của bạn.
    /forget xóa dữ liệu đó.
privacy-contact =
    <b>Cần hỏi ai</b>
    Chủ bot: { $contact }
privacy-no-contact =
    <b>Cần hỏi ai</b>
    Chủ bot, nhưng người đó không để lại liên hệ ở đây. Hãy xem hồ sơ của bot, hoặc hỏi người đã giới thiệu bot cho bạn.
export = Dữ liệu của bạn đây. /privacy giải thích về dữ liệu này, /replay gửi các nước đi trong trận gần nhất của bạn, còn /forget xóa dữ liệu.
export-too-often = Mỗi giờ bạn lấy dữ liệu được { $limit } lần. Tệp gần nhất ở phía trên; cần bản mới hơn thì lát nữa hỏi lại nhé.
