//! `sholo-guti ugi`: Zen on the Universal Game Interface.

use std::io;

use sholo_guti_engine::{
    Settings,
    ugi::{ZenPlayer, serve},
};

use crate::tables::Folder;

pub fn run(tables: Folder) -> anyhow::Result<()> {
    let mut zen = ZenPlayer::new(Settings::playing(tables.endings()));
    Ok(serve(&mut zen, io::stdin().lock(), io::stdout())?)
}
