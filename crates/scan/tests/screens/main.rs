//! Whole pictures, which the tests draw themselves.

mod painter;

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, imageops};
use wordwright_scan::{Face, Picture, Points, Reader, ScanError, Screen, Sight};

use self::painter::{DARK, LIGHT, Theme, points, screen};

const BOARD: &str = "\
    4..1...4...1..J\
    .3...2...2...3U\
    ..3...1.1...3.M\
    1..3...1...3..P\
    ....3..QUICKLY.\
    .2...2.U.2...2.\
    ..1...1O1...1..\
    4.BRoWNTHE.1..4\
    ..O...1E1...1..\
    .2X..2.S.2...2.\
    ..E.3.....3....\
    1.DWARF1...3..1\
    ..3.Z.1.1...3..\
    .3..eVIG.2ÇİĞŞÖ\
    4..1...4...1..4";
const RACK: &str = "AÜ?IZEN";

fn encode(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(image).unwrap();
    file
}

fn read(file: &[u8]) -> Result<Screen, ScanError> {
    Reader::from_bytes(wordwright_data_glyphs::MODEL).unwrap().read(&Picture::decode(file)?)
}

fn read_image(image: &RgbImage) -> Result<Screen, ScanError> {
    read(&encode(image, ImageFormat::Png))
}

/// The squares as the painter takes them, by the Turkish and English letters. Wrong points show as `!`.
fn written(screen: &Screen, sights: &[Sight], plain: char) -> String {
    let face = |sight: &Sight| {
        if sight.lettered() < 0.5 {
            return [plain, '1', '2', '3', '4'][sight.empty_face().class()];
        }
        let chance = |letter: &char| {
            sight.face(Face::Letter(
                screen.letters.iter().position(|own| *own == letter.to_string()).unwrap(),
            ))
        };
        let letter = ('A'..='Z')
            .chain("ÇĞİÖŞÜ".chars())
            .max_by(|a, b| chance(a).total_cmp(&chance(b)))
            .unwrap();
        let bare = sight.points(Points::Missing) + sight.points(Points::Shown(0));
        match sight.points(Points::Shown(points(letter))) {
            _ if bare > 0.5 => letter.to_ascii_lowercase(),
            ..0.05 => '!',
            _ => letter,
        }
    };
    sights.iter().map(face).collect()
}

fn assert_reads(file: &[u8], board: &str, rack: &str, case: &str) {
    let screen = read(file).unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_eq!(written(&screen, &screen.squares, '.'), board, "{case}");
    assert_eq!(written(&screen, &screen.rack, '?'), rack, "{case}");
}

#[test]
fn phones_tablets_and_monitors_are_read_in_both_themes_and_at_any_quality() {
    for (name, theme) in [("dark", &DARK), ("light", &LIGHT)] {
        for (size, quality) in
            [([640, 1136], 85), ([828, 1792], 45), ([1200, 1600], 65), ([1600, 1080], 92)]
        {
            let image = screen(theme, size, BOARD, RACK);
            assert_reads(
                &jpeg(&image, quality),
                BOARD,
                RACK,
                &format!("{name} {size:?} {quality}"),
            );
        }
    }
}

#[test]
fn png_and_webp_are_read_with_a_short_rack_or_only_a_blank() {
    for (format, rack) in
        [(ImageFormat::Png, "Q?"), (ImageFormat::WebP, "?"), (ImageFormat::Png, "")]
    {
        assert_reads(&encode(&screen(&DARK, [600, 1200], BOARD, rack), format), BOARD, rack, rack);
    }
}

#[test]
fn a_board_that_is_cut_off_or_covered_is_refused() {
    for theme in [&DARK, &LIGHT] {
        let whole = screen(theme, [600, 1200], BOARD, RACK);
        for [x, y, width, height] in
            [[30, 0, 570, 1200], [0, 0, 600, 790], [0, 250, 600, 950], [100, 300, 400, 500]]
        {
            let part = imageops::crop_imm(&whole, x, y, width, height).to_image();
            assert_eq!(read_image(&part).err(), Some(ScanError::BoardCutOff), "{x} {y}");
        }
        let mut covered = whole;
        imageops::replace(&mut covered, &RgbImage::from_pixel(300, 150, Rgb([90; 3])), 150, 400);
        assert_eq!(read_image(&covered).err(), Some(ScanError::BoardCutOff));
    }
}

#[test]
fn something_small_that_hides_tiles_is_refused() {
    for theme in [&DARK, &LIGHT] {
        let mut image = screen(theme, [600, 1200], BOARD, RACK);
        imageops::replace(&mut image, &RgbImage::from_pixel(116, 39, Rgb([130; 3])), 164, 500);
        assert_eq!(read_image(&image).err(), Some(ScanError::BoardCutOff));
    }
}

#[test]
fn a_picture_that_is_upside_down_is_refused_unless_its_exif_data_turns_it() {
    let image = imageops::rotate180(&screen(&DARK, [600, 1200], BOARD, RACK));
    assert!(read_image(&image).is_err());
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    // One entry, which says that the orientation is half a turn.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&image).unwrap();
    assert_reads(&file, BOARD, RACK, "turned");
}

#[test]
fn points_may_stand_in_the_left_corner() {
    let theme = Theme { points_at_left: true, ..DARK };
    assert_reads(&jpeg(&screen(&theme, [750, 1334], BOARD, RACK), 85), BOARD, RACK, "left");
}

#[test]
fn a_picture_of_something_else_has_no_board() {
    let squared = RgbImage::from_fn(600, 900, |x, y| {
        Rgb([if x % 30 == 0 || y % 30 == 0 { 90 } else { 255 }; 3])
    });
    let noise =
        RgbImage::from_fn(500, 500, |x, y| Rgb([((x * 7919 + y * y * 1009) % 251) as u8; 3]));
    for image in
        [squared, noise, RgbImage::new(1, 1), RgbImage::new(3000, 2), RgbImage::new(2, 3000)]
    {
        assert_eq!(read_image(&image).err(), Some(ScanError::NoBoard), "{:?}", image.dimensions());
    }
}

#[test]
fn a_thumbnail_is_refused() {
    let error = read_image(&screen(&DARK, [300, 600], BOARD, RACK)).unwrap_err();
    assert!(matches!(error, ScanError::BoardTooSmall { width: 285..297, .. }), "{error}");
}

#[test]
fn a_wrong_file_is_refused_and_a_huge_one_by_its_header_alone() {
    let mut file = encode(&screen(&DARK, [400, 800], BOARD, RACK), ImageFormat::Png);
    assert_eq!(read(b"15/15/15 AEINRST/ 0/0 0").err(), Some(ScanError::NotAPicture));
    assert_eq!(read(&file[..file.len() / 2]).err(), Some(ScanError::DamagedPicture));
    file.splice(16..24, [50_000_u32.to_be_bytes(); 2].concat());
    let too_large = ScanError::PictureTooLarge { width: 50_000, height: 50_000, limit: 16 };
    assert_eq!(read(&file[..40]).err(), Some(too_large));
}
