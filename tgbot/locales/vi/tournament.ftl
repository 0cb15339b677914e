button-settings-access = Quyền
option-organisers = Người được mở giải: { $value }
organisers-anyone = Mọi người
organisers-admins = Quản trị
about-organisers = Ai được mở giải bằng /tournament. Mọi người trong nhóm đều có thể đăng ký, và quản trị viên luôn quản lý được giải.

tournament-sign-up = 🏆 <b>Giải đấu: đang mở đăng ký</b>
tournament-organiser = Người tổ chức: { $name }
tournament-rounds = 🔁 { $count } vòng, đánh cặp, thua vẫn đấu tiếp
tournament-rounds-auto = 🔁 Tạm tính { $count } vòng, đánh cặp, thua vẫn đấu tiếp
tournament-limit = ⏳ Thời gian: tối đa { $minutes } phút mỗi vòng
tournament-prizes = 🏆 Cặp vô địch: có cúp nếu đủ { $trophy } người chơi, thêm cả xu nếu đủ { $coins } người
tournament-too-short = Không có cúp hay xu, vì phải đủ { $rounds } vòng mới có.
tournament-count = <b>Đã đăng ký: { $count }/{ $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Đang chờ đồng đội bấm vào tên: { $names }
tournament-drawn = 🎲 Ghép cặp ngẫu nhiên: { $names }
tournament-computer-pairs = 🤖 Số cặp máy: { $count }
tournament-hint = <i>Người tổ chức bắt đầu giải khi đủ { $count } người, hoặc có máy bù cho đủ. Đăng ký mở trong một tuần, trong lúc đó bạn vẫn chơi được ở nơi khác.</i>
tournament-tap-join = { $name } ơi, bạn là người tổ chức nhưng chưa được đăng ký, vì mình chưa nhắn được cho bạn. Bấm Tham gia để chơi. Nút này mở chat riêng, nơi bạn nhận bài.
tournament-expired = Một tuần rồi không ai bắt đầu giải nên đăng ký đã đóng. Gửi /tournament trong nhóm để mở giải khác.
tournament-deserted = Không có ai trong danh sách nên đăng ký đã đóng. Gửi /tournament để mở giải khác.
tournament-group-lost = Mình bị xóa khỏi nhóm nên đăng ký đã đóng.
tournament-sign-up-cancelled = Người tổ chức hoặc quản trị viên đã hủy giải trước khi bắt đầu. Gửi /tournament trong nhóm để mở giải khác.
button-tournament-as-a-pair = 🤝 Theo cặp
button-tournament-withdraw = Rút lui
button-tournament-computers = 🤖 Thêm máy

tournament-set-up = ⚙️ <b>Bạn muốn đổi gì?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Đấu mấy vòng?</b> Phải đủ { $rounds } vòng mới có cúp.
    [target] 🏁 <b>Bao nhiêu điểm thì thắng trận?</b>
    [minutes] ⏳ <b>Mỗi vòng tối đa bao nhiêu phút?</b>
   *[computers] 🤖 <b>Bao nhiêu cặp máy?</b>
}
tournament-manage = ⚙️ <b>Bấm vào một cặp để loại khỏi giải,</b> hoặc hủy cả giải.
tournament-ask-remove = ❓ <b>Loại { $team }?</b> Họ sẽ không quay lại được. Kết quả của họ vẫn giữ nguyên, và máy sẽ đánh tiếp thay họ, trừ khi họ chưa từng có mặt.
tournament-ask-cancel = ❓ <b>Hủy giải đấu?</b> Các trận đã xong vẫn giữ XP và điểm kỹ năng. Các trận đang chơi sẽ dừng, trừ trận của chính bạn.
button-tournament-rounds = 🔁 Số vòng
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Thời gian
button-tournament-computer-pairs = 🤖 Cặp máy
button-tournament-auto = Auto
button-tournament-cancel = Hủy giải đấu
button-tournament-done = Xong
button-tournament-back = Không, quay lại
button-tournament-yes-cancel = Có, hủy giải
button-tournament-yes-remove = Có, loại cặp này
button-tournament-pause = ⏸ Nghỉ
button-tournament-go-on = ▶️ Tiếp
button-tournament-manage = ⚙️ Quản lý

tournament-round = 🏆 <b>Giải đấu: vòng { $round }/{ $rounds }</b>
tournament-playing = Đang đấu trong các chat riêng, tối đa { $minutes } phút.
tournament-break = Sắp chia bài.
tournament-paused = ⏸ Tạm nghỉ đến khi người tổ chức cho đấu tiếp, tối đa hai giờ.
tournament-will-pause = ⏸ Sau vòng này sẽ tạm nghỉ.
tournament-bye = ☕ { $team }: miễn đấu, được tính thắng
tournament-stand-ins = 💤 Máy đang đánh thay { $names }. Bấm Tham gia để vào ghế của bạn.
tournament-latecomers = 👋 Chơi từ vòng { $round }: { $names }
tournament-open-place = 🙋 Đến muộn? Bấm Tham gia để vào thay máy, miễn là vòng cuối chưa chia bài.
tournament-standings = <b>Bảng xếp hạng giải</b>
tournament-figures = <i>Thắng–thua · số trận thắng của các đối thủ · hiệu số điểm</i>
tournament-column-record = Thắng–thua
tournament-column-absences =
    Số vòng
    vắng
tournament-column-opponents =
    Đối thủ:
    trận thắng
tournament-column-points =
    Hiệu số
    điểm
tournament-absences = 🏳 Số vòng bị xử thua hoặc bỏ lỡ, xếp dưới cả trận thua thường. Cặp chưa từng có mặt xếp cuối.
tournament-after-round = Xếp hạng sau vòng { $round }

tournament-podium = Bục vinh quang
tournament-too-few-left = Giải kết thúc sau vòng { $round }/{ $rounds } vì chỉ còn một cặp.
tournament-nobody-left = Giải kết thúc sau vòng { $round }/{ $rounds } vì mọi người đều đã rút lui hoặc bị loại khỏi giải.
tournament-champions = 🏆 <b>Vô địch: { $team }</b>
tournament-no-champions = <b>Lần này không có nhà vô địch:</b> cặp đứng đầu không thắng trận nào. Gửi /tournament để mở giải khác.
tournament-trophies = { $coins ->
    [0] { $names } nhận cúp trong /stats.
   *[other] { $names } nhận cúp trong /stats và mỗi người { $coins } 🪙.
}
tournament-no-trophy = Không có cúp vì chưa đủ { $count } người chơi.
tournament-trophy-unearned = Cúp chỉ dành cho ai đã chơi trọn ít nhất một nửa số trận của cặp.
tournament-last-round = Vòng cuối
tournament-cancelled = Giải đã bị hủy. Các trận đã xong vẫn giữ XP và điểm kỹ năng. Gửi /tournament để mở giải khác.

tournament-partner-gone = Đồng đội của bạn không còn đăng ký nữa. Bạn vẫn có tên và sẽ được ghép cặp ngẫu nhiên, trừ khi bạn chọn người khác trong nhóm.
tournament-you-won = ✅ Vòng { $round }: <b>bạn thắng { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Vòng { $round }: <b>bạn thua { $team }</b>, { $us }–{ $them }.
tournament-level = Thắng thua được phân định bằng số điểm còn trên tay.
tournament-you-won-by-forfeit = ✅ Vòng { $round }: bạn thắng vì đối thủ không có mặt lúc kết thúc.
tournament-you-forfeited = 🏳 Vòng { $round }: bạn thua vì cặp của bạn không ai có mặt lúc kết thúc.
tournament-no-result = Vòng { $round }: trận của bạn đã bị dừng, không tính thắng hay thua.
tournament-replayed = Trận của bạn đã bị dừng nên máy đã đấu lại từ đầu thay cho cả hai cặp.
tournament-you-had-the-bye = ☕ Vòng { $round }: bạn được miễn đấu và được tính thắng.
tournament-your-place = Hạng của bạn: <b>{ $place }/{ $count }</b> (thắng { $wins }, thua { $losses })
tournament-changed = 🔀 <b>Vòng { $round } của bạn có thay đổi.</b>
tournament-who-withdrew = Đã rút lui: { $names }.
tournament-who-was-removed = Bị người tổ chức hoặc quản trị viên loại: { $names }.
tournament-new-pair = 👋 Từ vòng { $round }, cặp của bạn là <b>{ $team }</b>.
tournament-you-meet = Vòng { $round } bạn gặp <b>{ $team }</b>. Bài của bạn sẽ đến chat này.
tournament-computers-replace = Ai đã rời giải thì máy đánh thay.
tournament-walkover = Họ đã rời giải nên máy sẽ thay họ đấu với bạn. Nếu bạn ở lại đến cùng, họ bị xử thua và bạn thắng.
tournament-your-bye = ☕ Vòng { $round } bạn được miễn đấu và được tính thắng. Xong vòng đó mình sẽ báo.
tournament-stand-in = 💤 <b>Trận của bạn đã bắt đầu, máy đang đánh thay bạn.</b> Bạn sẽ vào ghế ngay khi chơi xong ở bàn kia, hoặc /leave bàn đó.
tournament-you-are-first = 🏆 <b>Bạn đã vô địch giải đấu!</b>
tournament-pair-is-first = Cặp của bạn đã vô địch giải đấu.
tournament-your-trophy = { $coins ->
    [0] Cúp của bạn ở trong /stats.
   *[other] Cúp của bạn ở trong /stats, và bạn có thêm { $coins } 🪙 để tiêu ở /shop.
}
tournament-they-won = Giải đã kết thúc, <b>{ $team }</b> vô địch. Cảm ơn bạn đã tham gia!
tournament-nobody-won = Giải đã kết thúc mà không có ai vô địch.
tournament-was-cancelled = Người tổ chức hoặc quản trị viên đã hủy giải. Các trận đã xong của bạn vẫn giữ XP và điểm kỹ năng.
tournament-called-off = Chủ bot đã hủy giải. Trận nào đã xong vẫn giữ XP và điểm kỹ năng.
tournament-match-goes-on = Trận của bạn vẫn chơi đến cùng và vẫn được tính, vì người hủy giải đang ở trong trận này.
tournament-you-were-removed = Người tổ chức hoặc quản trị viên đã loại bạn khỏi giải. Kết quả của bạn vẫn giữ nguyên.
tournament-you-withdrew = Bạn đã rời giải. Nếu đồng đội của bạn ở lại, máy sẽ đánh cặp với người đó.
tournament-ask-withdraw = ❓ <b>Rút hẳn khỏi giải?</b> Bạn sẽ rời cả trận đang chơi, nếu có, và máy sẽ đánh cặp với đồng đội của bạn.
button-tournament-yes-withdraw = Có, rút lui
button-tournament-stay = Không, ở lại

tournament-time-up = ⏳ Hết giờ. Cặp đang dẫn điểm thắng; nếu bằng điểm, cặp còn ít điểm trên tay hơn thắng.
tournament-ask-leave = { $name }, bạn muốn rời trận này của giải? { leave-costs }
tournament-ask-leave-free = { $name }, bạn muốn rời trận này của giải? Bạn chưa đi nước nào nên trận không tính vào thành tích, trừ khi cặp của bạn bị xử thua.
tournament-may-forfeit = Nếu lúc kết thúc cặp của bạn không ai có mặt, cả cặp bị xử thua.
tournament-you-left-free = Bạn rời trận khi chưa đi nước nào nên trận này không tính vào thành tích, trừ khi cặp của bạn bị xử thua.
tournament-still-in = Nếu vẫn còn trong giải, bạn sẽ được chia bài ở vòng sau. Nút Rút lui có trong /tournament.
tournament-match-paused = ⏸ <b>Cả bàn đều vắng nên trận tạm dừng.</b> Nếu không ai quay lại trong { $time }, cặp nào không có ai ở bàn sẽ thua.
tournament-match-empty = Không còn ai chơi nên trận này đã đóng.
tournament-match-stopped = Trận này của giải đã bị dừng và không tính vào thành tích của bạn.
tournament-news-follows = 🏆 Khi mọi bàn đấu xong, mình sẽ báo bạn tình hình giải.
tournament-no-more-rounds = Giải đã bị hủy nên đây là trận cuối của bạn trong giải.

tournament-next-match = Đang đấu vòng { $round }/{ $rounds }.
tournament-next-other-tables = ⏳ Vòng { $following }/{ $rounds } sẽ bắt đầu khi mọi bàn đấu xong, trong tối đa { $minutes } phút.
tournament-next-last-tables = ⏳ Sẽ có hạng chung cuộc của bạn khi mọi bàn đấu xong, trong tối đa { $minutes } phút.
tournament-next-deal = Sắp chia bài vòng { $round }/{ $rounds }.
tournament-next-place = 🏆 Giải đã kết thúc. Hạng chung cuộc của bạn: { $place }
tournament-next-nothing = Bạn không còn trận nào trong giải này.

tournament-joined = Bạn đã đăng ký và sẽ được ghép cặp ngẫu nhiên. Mình sẽ gửi bài cho bạn trong chat riêng.
tournament-joined-asking = Bạn đã đăng ký. Giờ đồng đội của bạn cần bấm nút có tên bạn. Nếu không ai bấm, bạn sẽ được ghép cặp ngẫu nhiên.
tournament-joined-paired = Hai bạn đã đăng ký thành một cặp. Mình sẽ gửi bài cho bạn trong chat riêng.
tournament-joined-late = Bạn vào thay máy từ vòng sau. Mình sẽ gửi bài cho bạn trong chat riêng. Muốn nhận cúp, bạn phải chơi ít nhất một nửa số trận của cặp.
refused-joined-already = Bạn đã đăng ký rồi. Khi người tổ chức bắt đầu giải, bạn sẽ nhận bài.
refused-paired-already = Bạn đã có đồng đội rồi. Muốn đổi, hãy rút lui rồi đăng ký lại.
refused-partner-taken = Người đó không còn tìm đồng đội nữa.
refused-tournament-full = Giải chỉ nhận tối đa { $limit } người chơi.
refused-too-few-to-start = Cần { $count } người, hoặc có máy bù cho đủ.
refused-tournament-started = Giải đã bắt đầu rồi.
refused-no-place-left = Giải đã bắt đầu và không còn chỗ cho người đến muộn.
refused-out-for-good = Bạn đã rút lui hoặc bị loại khỏi giải này nên không tham gia lại được.
tournament-has-started = Đã chia bài vòng đầu trong các chat riêng.
tournament-cards-come = Bạn đang có tên trong giải. Mình gửi bài cho bạn trong chat riêng.
tournament-over = Giải đó đã kết thúc. Gửi /tournament trong nhóm để mở giải khác.
refused-not-in-tournament = Bạn không có tên trong giải này.
tournament-withdrawn = Bạn đã rút lui.
tournament-confirm-in-private = Bạn xác nhận trong chat riêng với mình nhé.
tournament-exists = Nhóm này đang có một giải rồi, mà mỗi lúc chỉ được một giải.
too-many-tournaments = Bạn đang tổ chức hoặc tham gia { $limit } giải rồi. Hãy hủy một giải, rút khỏi một giải, hoặc chờ một giải kết thúc.
tournament-in-groups = Giải đấu được tổ chức trong nhóm. Hãy thêm mình vào một nhóm rồi gửi /tournament ở đó.
tournament-admins-only = Trong nhóm này, chỉ quản trị viên mới mở được giải.
tournament-organiser-only = Chỉ người tổ chức hoặc quản trị viên mới làm được việc này.
refused-own-pair = Bạn không thể loại cặp của chính bạn, nhưng có thể rút lui.
refused-pair-is-out = Cặp đó không còn ai để loại.
refused-last-round = Đang đấu vòng cuối. Lúc này chỉ quản trị viên chưa từng tham gia giải mới hủy được.
tournament-pair-removed = Đã loại cặp đó. Kết quả của họ vẫn giữ nguyên.
tournament-pausing = Vòng sau sẽ chờ bạn, tối đa hai giờ.
tournament-pause-spent = Đã hết hai giờ tạm nghỉ nên vòng sau sẽ bắt đầu. Xong vòng đó bạn có thể cho nghỉ tiếp.
tournament-going-on = Giải đấu tiếp tục.
tournament-no-votes = Không thể bỏ phiếu để dừng trận trong giải hay mời người chơi ra. Người tổ chức có thể loại một cặp, còn bạn có thể /leave.
tournament-not-a-table = Giải đấu không có bỏ phiếu. Người tổ chức hoặc quản trị viên có thể loại một cặp hay hủy giải bằng nút ⚙️ trong /tournament. Nếu ý bạn là một bàn, hãy trả lời tin nhắn của bàn đó.
