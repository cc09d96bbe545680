//! `sholo-guti ugi`: Zen on the Universal Game Interface.

use std::io;

use sholo_guti_engine::{
    Settings,
    endings::Endings,
    ugi::{ZenPlayer, serve},
};

pub fn run() -> anyhow::Result<()> {
    let mut zen = ZenPlayer::new(Settings::playing(Endings::built_in()));
    Ok(serve(&mut zen, io::stdin().lock(), io::stdout())?)
}
