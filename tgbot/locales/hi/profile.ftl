bot-about = Mau-Mau, पुर्तगाल का ताश का खेल। ग्रुप में दोस्तों के साथ खेलें, या कंप्यूटर के खिलाफ़।
bot-description =
    Mau-Mau पुर्तगाल का फटाफट खेला जाने वाला ताश का खेल है: रंग या नंबर मिलाएँ, +2 पर +2 जड़ें, +4 से ब्लफ़ करें, और सबसे पहले Última दबाएँ।

    जोड़ियों में खेलें या बिना टीम, किसी ग्रुप में या यहीं कंप्यूटर के खिलाफ़।
language-name = हिन्दी

command-play = मैच खेलें
command-table = टेबल दोबारा देखें
command-stats = मेरा लेवल, मिशन, रैंकिंग, दुकान और पिछले मैच
command-rules = कैसे खेलें
command-settings = भाषा और घर के नियम
command-leave = अपनी सीट छोड़ें
command-notify = यहाँ के अगले मैच की खबर पाएँ
command-help = मदद
command-privacy = मेरा डेटा: देखें, एक्सपोर्ट करें या मिटाएँ
command-admin = गतिविधि, लोग, टेबल और मेंटेनेंस
command-ban = बैन करें: ID, अवधि (जैसे 7d), वजह
command-unban = ID से बैन हटाएँ
command-invite = लिंक से दोस्तों को बुलाएँ
command-quick = अनजान लोगों के साथ खेलें
command-tournament = टूर्नामेंट कराएँ
