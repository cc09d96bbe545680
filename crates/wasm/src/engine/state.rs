//! What the engine keeps between calls.

use sholo_guti_engine::{
    Master, Settings, Style,
    endings::{Endings, Table},
};

#[derive(Default)]
pub struct State {
    endings: Endings,
    /// One at a time, since each has a large hash table and a phone has little memory.
    master: Option<(Style, Master)>,
}

impl State {
    pub fn master(&mut self, style: Style) -> &mut Master {
        self.master.take_if(|(held, _)| *held != style);
        let settings = || Settings { style, ..Settings::neutral(self.endings.clone()) };
        &mut self.master.get_or_insert_with(|| (style, Master::new(&settings()))).1
    }

    pub fn add(&mut self, table: Table) {
        self.endings.insert(table);
        self.master = None;
    }
}
