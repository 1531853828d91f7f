//! The openly licensed fonts that the squares are drawn with.

use ab_glyph::FontVec;
use anyhow::Result;

use crate::packages::{Package, font_package};

/// Each package's fonts, with `*` for each of the weights.
const FAMILIES: [(Package, &str, &[&str]); 15] = [
    (
        font_package(
            "fonts-cabin",
            "1.5-3",
            "fonts-cabin_1.5-3_all.deb",
            "3a7a7d6057956273b1afa22534383896e2901bcb98439033d8e7852223365238",
        ),
        "opentype/cabin/Cabin-*.otf",
        &["Medium", "Bold"],
    ),
    (
        font_package(
            "fonts-crosextra-carlito",
            "20220224-1",
            "fonts-crosextra-carlito_20220224-1_all.deb",
            "673689e3a887cd150ca5018c26e1a4162709add3a1bdc0a2527af6fd073980d7",
        ),
        "truetype/crosextra/Carlito-*.ttf",
        &["Bold"],
    ),
    (
        font_package(
            "fonts-clear-sans",
            "1.00-2",
            "fonts-clear-sans_1.00-2_all.deb",
            "0684588e6a2b4a33ebeb032c8e4aa76c86d960ae6dc135e2ecc9ef90da83e7c1",
        ),
        "truetype/clear-sans/ClearSans-*.ttf",
        &["Regular", "Medium", "Bold"],
    ),
    (
        font_package(
            "fonts-firacode",
            "6.2-2",
            "fonts-firacode_6.2-2_all.deb",
            "a69952a1556e7635d029b35dbc903593a3b78cbd39d3899bf0c4fdfbc8d55245",
        ),
        "truetype/firacode/FiraCode-*.ttf",
        &["Regular", "SemiBold"],
    ),
    (
        font_package(
            "fonts-inter",
            "4.0~beta7+ds-1",
            "fonts-inter_4.0~beta7+ds-1_all.deb",
            "6afd9014550e04b58bccf64b94f92ae1dbfd8018489b92de835408970234c24c",
        ),
        "opentype/inter/Inter-*.otf",
        &["Medium", "SemiBold", "Bold", "Black"],
    ),
    (
        font_package(
            "fonts-karla",
            "20201218-1",
            "fonts-karla_20201218-1_all.deb",
            "0bbe3298aed346958c68407995b9084a440aad6263c384abe8547008be598e73",
        ),
        "truetype/karla/Karla-*.otf",
        &["Medium", "ExtraBold"],
    ),
    (
        font_package(
            "fonts-lato",
            "2.0-2.1",
            "fonts-lato_2.0-2.1_all.deb",
            "86f50af146a7df9eca4e69f0262e73e708908435ebfa833df797adfa08843bc5",
        ),
        "truetype/lato/Lato-*.ttf",
        &["Regular", "Bold", "Black"],
    ),
    (
        font_package(
            "fonts-league-spartan",
            "2.210-1",
            "fonts-league-spartan_2.210-1_all.deb",
            "4d1fc96447aa615855e8b7a0afc534c761446ef2ddc6a6259382ec99f1f8929e",
        ),
        "opentype/league-spartan/LeagueSpartan-*.otf",
        &["Medium", "Bold"],
    ),
    (
        font_package(
            "fonts-liberation2",
            "2.1.5-1",
            "fonts-liberation2_2.1.5-1_all.deb",
            "35ffaa54f117e633e89a5da89af235a073b34dbe582726fbf6989568f7fd9bda",
        ),
        "truetype/liberation2/Liberation*.ttf",
        &["Sans-Regular", "Sans-Bold", "Mono-Bold", "Serif-Bold"],
    ),
    (
        font_package(
            "fonts-manrope",
            "4.504+git20201211-2",
            "fonts-manrope_4.504+git20201211-2_all.deb",
            "6bba9bc78c721c5b087228e75521fdaabf417999b790119945b2c8b8ab268ace",
        ),
        "truetype/manrope/Manrope-*.ttf",
        &["Medium", "ExtraBold"],
    ),
    (
        font_package(
            "fonts-noto-mono",
            "20201225-1",
            "fonts-noto-mono_20201225-1_all.deb",
            "0807ec6454a6f66892159e7939a5c919ac28332e11d54ea78778577d9c569a59",
        ),
        "truetype/noto/Noto*.ttf",
        &["Mono-Regular", "SansMono-Regular", "SansMono-Bold"],
    ),
    (
        font_package(
            "fonts-open-sans",
            "1.11-2",
            "fonts-open-sans_1.11-2_all.deb",
            "ed8c4258af6c23e5105fa18940544f060f3c9664fbe881f25130fe0c65bc1485",
        ),
        "truetype/open-sans/OpenSans-*.ttf",
        &["Regular", "Semibold", "Bold"],
    ),
    (
        font_package(
            "fonts-roboto-slab",
            "1.100263+20170512-2",
            "fonts-roboto-slab_1.100263+20170512-2_all.deb",
            "bbc315d672de850a7c980bc2283e41b4f322fd5a2b2bb2d00f07c15983b950b1",
        ),
        "opentype/roboto/slab/RobotoSlab-*.otf",
        &["Bold"],
    ),
    (
        font_package(
            "fonts-roboto-unhinted",
            "2:0~20170802-3",
            "fonts-roboto-unhinted_2%3a0~20170802-3_all.deb",
            "f89cf7d8a589489daecf750031ec50456ab3e648d49ff544f0f08753268fbd91",
        ),
        "truetype/roboto/unhinted/RobotoTTF/Roboto-*.ttf",
        &["Regular", "Medium", "Bold", "Black"],
    ),
    (
        font_package(
            "fonts-sora",
            "0+git20201221+ds-2",
            "fonts-sora_0+git20201221+ds-2_all.deb",
            "e0425247581d71428f69266f91b3be0b4576930e7786a6a5c0e4e040bc74c164",
        ),
        "opentype/sora/Sora-*.otf",
        &["Regular", "Bold"],
    ),
];

pub(super) fn all() -> Result<Vec<FontVec>> {
    let mut fonts = Vec::new();
    for (package, path, weights) in &FAMILIES {
        for weight in *weights {
            fonts.push(FontVec::try_from_vec(package.read(&path.replace('*', weight))?)?);
        }
    }
    Ok(fonts)
}
