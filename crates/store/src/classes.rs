//! Classes, their teachers and their work.

use sholo_guti_model::{
    ClassId, PlayerId,
    class::{Class, Heading, SetStudy, Task, Work, WorkKind},
    time::WallTime,
};
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    players::{PlayerRow, read_player},
    rows::{Row, get, row, select},
};

row! {
    struct ClassRow in "classes" by "id" {
        id: ClassId,
        name: String,
        version: i64,
    }
}

row! {
    struct TeacherRow in "teachers" by "class_id, player_id" {
        class_id: ClassId,
        player_id: PlayerId,
    }
}

row! {
    struct WorkRow in "work" by "class_id, number" {
        class_id: ClassId,
        number: i64,
        kind: WorkKind,
        subject: String,
        count: usize,
        set_at: WallTime,
        author_id: Option<PlayerId>,
        study_key: Option<String>,
    }
}

row! {
    /// A class in its teacher's list.
    pub struct ClassSummary {
        id: ClassId,
        name: String,
        pupils: usize,
    }
}

impl Connection {
    /// A class, even one that is closed and so has no teachers.
    pub async fn class(&mut self, id: ClassId) -> Result<Option<Class>, StoreError> {
        let find = select::<ClassRow>("WHERE id = $1").bind(id.as_str());
        let Some(ClassRow { id, name, version }) = self.optional(find, ClassRow::read).await?
        else {
            return Ok(None);
        };
        let teachers = select::<PlayerRow>(
            "WHERE id IN (SELECT player_id FROM teachers WHERE class_id = $1) ORDER BY name_key",
        );
        let work = sqlx::query(
            "SELECT work.*, title FROM work LEFT JOIN studies ON player_id = author_id AND key = study_key
             WHERE class_id = $1 ORDER BY number",
        );
        let work = self.all_sound(work.bind(id.as_str()), read_work).await?;
        Ok(Some(Class {
            heading: Heading { id, name, version },
            teachers: self.all(teachers.bind(id.as_str()), read_player).await?,
            pupils: self.pupils(id).await?,
            work,
        }))
    }

    pub async fn classes_taught_by(
        &mut self,
        teacher: PlayerId,
    ) -> Result<Vec<ClassSummary>, StoreError> {
        let find = sqlx::query(
            "SELECT id, name, (SELECT COUNT(*) FROM players WHERE class_id = classes.id) AS pupils
             FROM teachers JOIN classes ON id = class_id WHERE player_id = $1 ORDER BY name, id",
        );
        self.all_sound(find.bind(teacher.0), ClassSummary::read).await
    }

    /// The classes that are deleted, and not yet cleared away.
    pub async fn closed_classes(&mut self) -> Result<Vec<ClassId>, StoreError> {
        let find = sqlx::query("SELECT id FROM classes WHERE closed = 1 ORDER BY id");
        self.all_sound(find, |row| get(row, "id")).await
    }
}

impl Transaction {
    pub async fn insert_class(&mut self, class: &Class) -> Result<(), StoreError> {
        let Heading { id, name, version } = class.heading.clone();
        self.insert(&[ClassRow { id, name, version }]).await?;
        let row = |player_id| TeacherRow { class_id: id, player_id };
        self.insert(&Vec::from_iter(class.teachers.iter().map(|teacher| row(teacher.id)))).await
    }

    pub async fn rename_class(&mut self, id: ClassId, name: String) -> Result<(), StoreError> {
        let rename = sqlx::query("UPDATE classes SET name = $2 WHERE id = $1");
        self.run(rename.bind(id.as_str()).bind(name)).await.map(drop)
    }

    /// Gives a class its next version, and returns its pupils.
    pub async fn renew_class(&mut self, id: ClassId) -> Result<Vec<PlayerId>, StoreError> {
        let renew = sqlx::query("UPDATE classes SET version = version + 1 WHERE id = $1");
        self.run(renew.bind(id.as_str())).await?;
        let pupils = sqlx::query("SELECT id FROM players WHERE class_id = $1");
        self.all(pupils.bind(id.as_str()), |row| get(row, "id")).await
    }

    pub async fn add_teacher(
        &mut self,
        class_id: ClassId,
        player_id: PlayerId,
    ) -> Result<(), StoreError> {
        self.insert(&[TeacherRow { class_id, player_id }]).await
    }

    pub async fn remove_teacher(
        &mut self,
        id: ClassId,
        teacher: PlayerId,
    ) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM teachers WHERE class_id = $1 AND player_id = $2");
        self.run(remove.bind(id.as_str()).bind(teacher.0)).await.map(drop)
    }

    /// Gives the tournaments that a teacher made for a class to `heir`.
    pub async fn hand_on_tournaments(
        &mut self,
        id: ClassId,
        [teacher, heir]: [PlayerId; 2],
    ) -> Result<(), StoreError> {
        let hand_on =
            "UPDATE tournaments SET organiser_id = $3 WHERE class_id = $1 AND organiser_id = $2";
        self.run(sqlx::query(hand_on).bind(id.as_str()).bind(teacher.0).bind(heir.0))
            .await
            .map(drop)
    }

    pub async fn add_work(&mut self, class_id: ClassId, work: Work) -> Result<(), StoreError> {
        let Work { number, task: Task { kind, subject, count, study }, set_at } = work;
        let (author_id, study_key) = study.map(|study| (study.author, study.key)).unzip();
        self.insert(&[WorkRow {
            class_id,
            number,
            kind,
            subject,
            count,
            set_at,
            author_id,
            study_key,
        }])
        .await
    }

    pub async fn remove_work(&mut self, id: ClassId, number: i64) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM work WHERE class_id = $1 AND number = $2");
        self.run(remove.bind(id.as_str()).bind(number)).await.map(drop)
    }

    /// Takes a class from its teachers, and marks it to be cleared away.
    pub async fn close_class(&mut self, id: ClassId) -> Result<(), StoreError> {
        for sql in [
            "DELETE FROM teachers WHERE class_id = $1",
            "UPDATE classes SET closed = 1 WHERE id = $1",
        ] {
            self.run(sqlx::query(sql).bind(id.as_str())).await?;
        }
        Ok(())
    }

    /// Removes a class that has no pupil or tournament left.
    pub async fn remove_class(&mut self, id: ClassId) -> Result<(), StoreError> {
        self.run(sqlx::query("DELETE FROM classes WHERE id = $1").bind(id.as_str())).await.map(drop)
    }
}

fn read_work(row: &AnyRow) -> sqlx::Result<Work> {
    let WorkRow { number, kind, subject, count, set_at, author_id, study_key, .. } =
        Row::read(row)?;
    let study = match author_id.zip(study_key) {
        Some((author, key)) => Some(SetStudy { author, key, title: get(row, "title")? }),
        None => None,
    };
    Ok(Work { number, task: Task { kind, subject, count, study }, set_at })
}
