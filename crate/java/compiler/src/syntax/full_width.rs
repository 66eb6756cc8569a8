//! The punctuation that a Chinese input method types. It looks almost like Java's.

/// What was meant by a character, if it is such punctuation.
pub fn plain_form(character: char) -> Option<String> {
    let plain = match character {
        // Unicode has these in the order of ASCII.
        '！'..='～' => return char::from_u32(character as u32 - 0xfee0).map(String::from),
        '“' | '”' | '「' | '」' => "\"",
        '‘' | '’' => "'",
        '。' => ".",
        '、' => ",",
        '【' => "[",
        '】' => "]",
        '《' | '〈' => "<",
        '》' | '〉' => ">",
        '—' => "-",
        '…' => "...",
        '￥' => "$",
        _ => return None,
    };
    Some(plain.into())
}
