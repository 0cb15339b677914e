button-review = Phân tích
button-review-mistakes = Đi lại { $count } nước sai
button-review-best = Nước hay của bạn
button-review-reveal = Xem đáp án
button-review-again = Thử lại
button-review-next = Tiếp
button-review-summary = Tổng kết
button-replay-file = Tệp xem lại

review-missing = Chỉ phân tích được trận đã xong và còn được lưu.
review-not-yours = Chỉ người đã chơi trong trận mới xem được phân tích.
review-too-often = Mỗi phút bạn mở được { $limit } bản phân tích. Lát nữa thử lại nhé.
review-sent = Bản phân tích của bạn đã có trong chat riêng với mình.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Trận này không có đánh giá. Mình chỉ chấm các trận đánh cặp, đến 100 điểm hoặc một ván, không có luật riêng.
review-chances = Cơ hội thắng của phe ta
review-aside = Với bạn, trận này ngã ngũ do hết giờ, xử thua hoặc rời trận, nên đây chỉ là diễn biến trên bàn.
review-won-cards = Hai bên đánh ngang nhau, nên bạn thắng là nhờ bài đẹp.
review-won-play = Bạn thắng chủ yếu nhờ lối đánh của phe ta.
review-won-both = Bạn thắng chủ yếu nhờ bài đẹp, lối đánh của phe ta cũng góp phần.
review-won-cards-alone = Bạn thắng nhờ bài đẹp: đối thủ đánh hay hơn.
review-lost-cards = Hai bên đánh ngang nhau, nên bạn thua là do bài xấu.
review-lost-play = Bạn thua chủ yếu vì đối thủ đánh hay hơn.
review-lost-both = Bạn thua chủ yếu do bài xấu, nhưng đối thủ cũng đánh hay hơn.
review-lost-cards-alone = Bạn thua do bài xấu: phe ta đánh hay hơn.
review-shares = Từ 50% cơ hội lúc đầu: vận bài { $luck }, lối đánh { $play }.

review-grade = Lựa chọn tốt của bạn: { $good }/{ $choices }.
review-no-choices = Bạn không có lần nào phải tự lựa chọn.
review-no-mistake = Bạn không có nước nào sai rõ rệt.
review-caught = Bạn bị bắt { $count } lần vì chưa hô Última. Nhớ bấm trước khi đánh nhé.

review-mistake = Nước sai { $number }/{ $count }
review-held = Lúc đó bạn cầm: { $cards }
review-try = Bạn đã chọn { $move }. Nước nào hay hơn?
review-tried-best = ✅ { $move }: chính xác!
review-tried-as-good = ✅ { $move }: gần như ngang nước hay nhất.
review-tried-worse = ❌ { $move }: còn nước hay hơn.
review-better = Nước hay hơn: { $move }. { $reason }
review-cost = Trong trận, nước { $move } làm cơ hội thắng của bạn giảm khoảng { $points } điểm phần trăm.
review-found = Bạn đã chọn { $move }, đúng như máy Cao thủ sẽ chọn. { $reason }
