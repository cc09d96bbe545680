//! Pictures of boards, for the previews of links. They are drawn on threads that give way to moves.

mod drawing;
mod scene;

use std::{
    collections::VecDeque,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::body::Bytes;
use sholo_guti_model::{
    Refusal,
    limits::{Address, LimitedAction},
};

pub use self::{
    drawing::{HEIGHT, WIDTH},
    scene::Scene,
};
use crate::{
    limits::Limits,
    pool::{Cores, Pool},
};

/// Each is about 200 KB.
const MOST_KEPT: usize = 64;

/// A crawler gives up after a few seconds, so a longer queue would draw for nobody.
const MOST_WAITING: usize = 16;

pub struct Pictures {
    limits: Arc<Limits>,
    painters: Pool<()>,
    recent: Arc<Recent>,
}

impl Pictures {
    pub fn new(limits: Arc<Limits>) -> io::Result<Pictures> {
        let painters = Pool::new("pictures", Cores::Half, MOST_WAITING, || ())?;
        Ok(Pictures { limits, painters, recent: Arc::default() })
    }

    /// The scene as a PNG. Only one that has to be drawn counts against the address.
    pub async fn png(&self, scene: Scene, address: Address) -> Result<Bytes, Refusal> {
        if let Some(png) = self.recent.find(scene) {
            return Ok(png);
        }
        self.limits.allow(LimitedAction::Picture(address))?;
        let recent = Arc::clone(&self.recent);
        // A group's phones ask together, and all but the first find it drawn when their turn comes.
        let draw = move |_: &mut ()| {
            recent.find(scene).unwrap_or_else(|| recent.keep(scene, drawing::png(scene).into()))
        };
        self.painters.run(draw).await
    }
}

/// The pictures that were last asked for, the latest first.
#[derive(Default)]
struct Recent(Mutex<VecDeque<(Scene, Bytes)>>);

impl Recent {
    fn find(&self, scene: Scene) -> Option<Bytes> {
        let mut all = self.lock();
        let place = all.iter().position(|(kept, _)| *kept == scene)?;
        let (_, png) = all.remove(place)?;
        all.push_front((scene, png.clone()));
        Some(png)
    }

    fn keep(&self, scene: Scene, png: Bytes) -> Bytes {
        let mut all = self.lock();
        all.push_front((scene, png.clone()));
        all.truncate(MOST_KEPT);
        png
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(Scene, Bytes)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use sholo_guti_rules::{Game, Move, Point, Side};

    use super::*;

    #[test]
    fn the_picture_that_has_gone_longest_unasked_makes_room() {
        let start = Scene::of(&Game::new(), None, Side::Soldiers);
        let pairs = Point::ALL.into_iter().flat_map(|one| Point::ALL.map(|other| (one, other)));
        let scenes =
            pairs.map(|(from, to)| Scene { last_move: Some(Move::step(from, to)), ..start });
        let (scenes, recent) = (Vec::from_iter(scenes), Recent::default());
        for &scene in &scenes[..MOST_KEPT] {
            recent.keep(scene, Bytes::new());
        }
        recent.find(scenes[0]);
        recent.keep(scenes[MOST_KEPT], Bytes::new());
        assert_eq!([0, 1, 2].map(|at| recent.find(scenes[at]).is_some()), [true, false, true]);
    }
}
