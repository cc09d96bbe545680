//! A class: its teachers, its pupils, and the work that is set for them.

use rand::Rng;

use crate::{
    ClassId, PlayerId, Refusal,
    name::{self, Register},
    player::Player,
    study::{self, Study},
    time::WallTime,
};

const MOST_CLASSES: usize = 20;
pub const MOST_PUPILS: usize = 100;
const MOST_TEACHERS: usize = 4;
const MOST_WORK: usize = 50;
pub const LONGEST_SUBJECT: usize = 40;
pub const MOST_PUZZLES: usize = 100;

/// The parts of a pupil's progress that their teachers see. The privacy page lists them.
pub const SHOWN_PARTS: [&str; 5] = ["lessons", "puzzles", "ladder", "feats", "studied"];

/// What names a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub id: ClassId,
    pub name: String,
    /// It grows whenever the pupils' pages have something new to show.
    pub version: i64,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub heading: Heading,
    pub teachers: Vec<Player>,
    /// In the order of the teacher's list.
    pub pupils: Vec<Player>,
    pub work: Vec<Work>,
}

coded_enum! {
    pub enum WorkKind {
        Lesson = "lesson",
        Puzzles = "puzzles",
        Level = "level",
        Study = "study",
    }
}

/// What is to be done. The pages know the lessons and themes, and work out who has done it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: WorkKind,
    /// A lesson's name, a theme of puzzles, a level's code, or the id by which the class reads a study.
    pub subject: String,
    pub count: usize,
    pub study: Option<SetStudy>,
}

/// A teacher's study that is set as work. Pupils read it as it is now, whether or not it has a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetStudy {
    pub author: PlayerId,
    pub key: String,
    pub title: String,
}

#[derive(Clone, Debug)]
pub struct Work {
    /// No two ever have one number, so a removal that is sent twice removes nothing else.
    pub number: i64,
    pub task: Task,
    pub set_at: WallTime,
}

/// Tells a pupil's card from their last. It is too little of the hash to help in guessing the code.
pub fn card_mark(hash: &str) -> String {
    hash.chars().take(4).collect()
}

pub fn check_name(typed: &str) -> Result<String, Refusal> {
    name::line(typed).ok_or(Refusal::ClassName)
}

/// The tidy names of a list of new pupils.
pub fn check_list(typed: &[String]) -> Result<Vec<String>, Refusal> {
    check_size(typed.len())?;
    name::listed(typed)
}

fn check_size(pupils: usize) -> Result<(), Refusal> {
    if pupils <= MOST_PUPILS {
        Ok(())
    } else {
        Err(Refusal::ListFull(MOST_PUPILS, "pupils in a class"))
    }
}

/// Refuses somebody who cannot teach one more class, beside `taught` others.
pub fn check_may_teach(player: &Player, taught: usize) -> Result<(), Refusal> {
    player.check_account()?;
    match taught {
        _ if player.is_bot => Err(Refusal::BotTeacher),
        MOST_CLASSES.. => Err(Refusal::ListFull(MOST_CLASSES, "classes")),
        _ => Ok(()),
    }
}

impl Task {
    pub fn new(kind: WorkKind, subject: String, count: usize) -> Result<Task, Refusal> {
        let is_code = |c: u8| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'-';
        let is_good = (1..=LONGEST_SUBJECT).contains(&subject.len())
            && subject.bytes().all(is_code)
            && (1..=MOST_PUZZLES).contains(&count);
        if is_good { Ok(Task { kind, subject, count, study: None }) } else { Err(Refusal::Work) }
    }

    pub fn of_study(Study { owner, key, text, .. }: Study) -> Task {
        let study = Some(SetStudy { author: owner, key, title: text.title });
        Task { kind: WorkKind::Study, subject: study::new_id(), count: 1, study }
    }

    fn is_same(&self, other: &Task) -> bool {
        self == other || (self.study.is_some() && self.study == other.study)
    }
}

impl Class {
    pub fn new(name: String, teacher: Player, rng: &mut impl Rng) -> Class {
        let heading = Heading { id: ClassId::random(rng), name, version: 1 };
        Class { heading, teachers: vec![teacher], pupils: Vec::new(), work: Vec::new() }
    }

    pub fn id(&self) -> ClassId {
        self.heading.id
    }

    pub fn is_taught_by(&self, player: PlayerId) -> bool {
        self.teachers.iter().any(|teacher| teacher.id == player)
    }

    pub fn check_pupil(&self, id: PlayerId) -> Result<(), Refusal> {
        if self.pupils.iter().any(|pupil| pupil.id == id) {
            Ok(())
        } else {
            Err(Refusal::NoSuchPupil)
        }
    }

    /// New pupils with these names, each of which differs from all the others in the class.
    pub fn new_pupils(
        &self,
        names: &[String],
        rng: &mut impl Rng,
        now: WallTime,
    ) -> Result<Vec<Player>, Refusal> {
        check_size(self.pupils.len() + names.len())?;
        let mut register = Register::of(self.pupils.iter().map(|pupil| &*pupil.name));
        let pupil = |name: &String| Player::pupil(register.add(name), self.id(), rng, now);
        Ok(names.iter().map(pupil).collect())
    }

    pub fn check_renaming(&self, id: PlayerId, name: &str) -> Result<(), Refusal> {
        let others = self.pupils.iter().filter(|pupil| pupil.id != id);
        if Register::of(others.map(|pupil| &*pupil.name)).has(name) {
            return Err(Refusal::NameTaken);
        }
        self.check_pupil(id)
    }

    /// The new work, unless that task is set already.
    pub fn new_work(&self, task: Task, now: WallTime) -> Result<Option<Work>, Refusal> {
        match self.work.len() {
            _ if self.work.iter().any(|work| work.task.is_same(&task)) => Ok(None),
            MOST_WORK.. => Err(Refusal::ListFull(MOST_WORK, "pieces of work")),
            _ => Ok(Some(Work { number: self.heading.version, task, set_at: now })),
        }
    }

    pub fn check_room_for_teacher(&self) -> Result<(), Refusal> {
        let has_room = self.teachers.len() < MOST_TEACHERS;
        if has_room { Ok(()) } else { Err(Refusal::ListFull(MOST_TEACHERS, "teachers")) }
    }

    /// A teacher who stays when this one leaves, and is not banned.
    pub fn other_teacher(&self, leaving: PlayerId) -> Result<PlayerId, Refusal> {
        let mut teachers = self.teachers.iter().filter(|teacher| teacher.check_present().is_ok());
        teachers
            .find(|teacher| teacher.id != leaving)
            .map(|teacher| teacher.id)
            .ok_or(Refusal::LastTeacher)
    }
}
