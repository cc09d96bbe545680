//! Saving studies from several devices, sharing them, reporting them, and setting them as work.

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Answer, Class, PASSWORD, Site, Visitor};

fn record(comment: &str) -> String {
    format!("1. c4-c5 {{{comment}}} c6xc4 *")
}

/// Saves a version, whose stamps have a space between.
async fn save(by: &Visitor, key: &str, stamps: &str, comment: &str) -> Answer {
    let stamps = Vec::from_iter(stamps.split(' '));
    let edit = json!({"title": "ফাঁদ <b>", "record": record(comment), "stamps": stamps});
    by.put(&format!("/me/studies/{key}"), edit).await
}

async fn share(by: &Visitor, key: &str) -> Answer {
    by.put(&format!("/me/studies/{key}/link"), json!({})).await
}

/// The route of a new study that is shared.
async fn shared(by: &Visitor, key: &str, comment: &str) -> String {
    save(by, key, "s1", comment).await.json(200);
    format!("/studies/{}", share(by, key).await.json(200)["link"].as_str().unwrap())
}

async fn read(by: &Visitor, route: &str) -> Value {
    by.get(route).await.json(200)["record"].take()
}

async fn is_missing(by: &Visitor, route: &str) {
    by.get(route).await.is_problem(404, "study-not-found");
}

async fn report(by: &Visitor, route: &str) -> Answer {
    by.post(&format!("{route}/reports"), json!({})).await
}

async fn reported_id(staff: &Visitor) -> String {
    staff.overview().await["reported"][0]["reports"][0]["study"].as_str().unwrap().to_owned()
}

/// Sets a study as work, and gives the route by which the class reads it.
async fn set(class: &Class, key: &str) -> String {
    let mut state = class.post("work", json!({"kind": "study", "subject": key})).await.json(200);
    let work = state["work"].as_array_mut().unwrap().pop().unwrap();
    format!("/studies/{}", work["subject"].as_str().unwrap())
}

#[tokio::test]
async fn an_edit_replaces_only_a_version_that_it_has_seen_and_a_repeat_changes_nothing() {
    let site = Site::new().await;
    let (mita, own) = (site.guest().await, "/me/studies/a");
    save(&mita, "a", "s1", "first").await.json(200);
    save(&mita, "a", "s3 s2 s1", "third").await.json(200);
    assert_eq!(save(&mita, "a", "s1", "first").await.json(200)["stamp"], "s3");
    save(&mita, "a", "t2 s1", "other").await.is_problem(409, "study-changed");
    mita.delete(&format!("{own}?seen=s2,s1")).await.is_problem(409, "study-changed");
    assert_eq!(read(&mita, own).await, record("third"));
    is_missing(&site.guest().await, own).await;

    for _ in 0..2 {
        assert_eq!(mita.delete(&format!("{own}?seen=s3")).await.status, 204);
    }
    assert_eq!(save(&mita, "a", "s3 s2 s1", "third").await.json(200)["deleted"], true);
    let listed = mita.get("/me/studies").await.json(200)["studies"][0].take();
    assert_eq!([&listed["deleted"], &listed["title"]], [&json!(true), &json!("")]);
    is_missing(&mita, own).await;
    save(&mita, "a", "t2 s1", "other").await.json(200);
    assert_eq!(mita.get("/me/data").await.json(200)["studies"][0]["record"], record("other"));
    mita.post("/me/delete", json!({})).await;
    assert_eq!(site.count("studies").await, 0);
}

#[tokio::test]
async fn of_edits_that_come_together_one_is_kept_and_the_others_are_told() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    save(&mita, "a", "s", "").await.json(200);
    let edits = ["a s", "b s", "c s", "d s"].map(|stamps| save(&mita, "a", stamps, stamps));
    let mut statuses =
        Vec::from_iter(futures_util::future::join_all(edits).await.iter().map(|it| it.status));
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409]);
}

#[tokio::test]
async fn bad_studies_and_those_past_a_limit_are_refused_with_the_cause() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    for (key, stamps) in [("A", "s"), ("%00", "s"), ("a", ""), ("a", &["s"; 33].join(" "))] {
        save(&mita, key, stamps, "").await.is_problem(422, "invalid-body");
    }
    for route in ["/me/studies/%00", "/studies/%00"] {
        is_missing(&mita, route).await;
    }
    for (title, record, code) in [
        (" ", "*", "study-title"),
        ("a", "", "unreadable-record"),
        ("a", "1. c4-c6 *", "unreadable-record"),
        ("a", "1. c4-c5 {\0} *", "unreadable-record"),
    ] {
        let edit = json!({"title": title, "record": record, "stamps": ["s"]});
        mita.put("/me/studies/a", edit).await.is_problem(422, code);
    }
    let comments = format!("{}}} {{", "ক".repeat(5400)).repeat(4);
    let longest = format!("{comments}{}", "a".repeat(64 * 1024 - record(&comments).len()));
    save(&mita, "a", "s", &format!("{longest}a")).await.is_problem(413, "study-too-large");
    for number in 0..8 {
        save(&mita, &number.to_string(), "s", &longest).await.json(200);
    }
    save(&mita, "a", "s", "").await.is_problem(409, "list-full");
    save(&mita, "0", "t s", "").await.json(200);
    for number in 8..100 {
        save(&mita, &number.to_string(), "s", "").await.json(200);
    }
    save(&mita, "a", "s", "").await.is_problem(409, "list-full");
    save(&mita, "9", "t s", "longer").await.json(200);
    mita.delete("/me/studies/9").await;
    save(&mita, "a", "s", "").await.json(200);
}

#[tokio::test]
async fn a_link_shows_an_accounts_study_until_it_ends_and_no_page_has_its_text() {
    let site = Site::new().await;
    let (mita, guest, stranger) = (site.sign_up("mita").await, site.guest().await, site.stranger());
    save(&guest, "a", "s", "").await.json(200);
    share(&guest, "a").await.is_problem(403, "account-needed");
    let route = shared(&mita, "a", "first").await;
    assert!(route.ends_with(share(&mita, "a").await.json(200)["link"].as_str().unwrap()));
    save(&mita, "a", "s2 s1", "second").await.json(200);
    assert_eq!(read(&stranger, &route).await, record("second"));
    let page = Answer::to(stranger.request(Method::GET, &route.replace("studies", "study"))).await;
    assert_eq!((page.status, page.header("x-robots-tag")), (200, "noindex"));
    assert!(!page.text().contains("ফাঁদ") && !page.text().contains("mita"));

    site.operator().await.ban("mita").await.unwrap();
    is_missing(&stranger, &route).await;
    site.operator().await.unban("mita").await.unwrap();
    let mita = site.sign_in("mita").await;
    mita.delete("/me/studies/a/link").await.json(200);
    share(&mita, "a").await.json(200);
    is_missing(&stranger, &route).await;
    let route = shared(&mita, "b", "").await;
    mita.delete("/me/studies/b").await;
    save(&mita, "b", "s2 s1", "back").await.json(200);
    is_missing(&stranger, &route).await;
}

#[tokio::test]
async fn the_staff_see_the_text_that_was_reported_and_what_they_remove_stays_removed() {
    let site = Site::new().await;
    let (helper, rude) = (site.staff("helper", Staff::Moderator).await, site.sign_up("rude").await);
    let (route, twin) = (shared(&rude, "a", "abuse").await, shared(&rude, "b", "abuse").await);
    let (harmless, guest) = (shared(&rude, "c", "harmless").await, site.guest().await);
    report(&rude, &route).await.is_problem(422, "yourself");
    for _ in 0..2 {
        assert_eq!(report(&guest, &route).await.status, 204);
    }
    assert_eq!([site.count("reports").await, site.count("reported_studies").await], [1, 1]);
    save(&rude, "a", "s2 s1", "mended").await.json(200);
    let id = reported_id(&helper).await;
    assert_eq!(read(&helper, &format!("/moderation/studies/{id}")).await, record("abuse"));

    helper.act("remove-study", json!({"text": id, "password": PASSWORD})).await.json(200);
    helper.act("dismiss-reports", json!({"player": "rude"})).await.json(200);
    is_missing(&guest, &route).await;
    is_missing(&guest, &twin).await;
    assert_eq!(read(&rude, "/me/studies/a").await, record("mended"));
    save(&rude, "copy", "s", "abuse").await.json(200);
    for key in ["a", "b", "copy"] {
        share(&rude, key).await.is_problem(403, "study-removed");
    }
    assert_eq!(read(&guest, &harmless).await, record("harmless"));
    save(&rude, "c", "s2 s1", "abuse").await.json(200);
    is_missing(&guest, &harmless).await;
    rude.post("/me/delete", json!({"password": PASSWORD})).await;
    assert_eq!(site.count("reported_studies").await, 0);
}

#[tokio::test]
async fn for_thirty_days_from_a_removal_an_altered_copy_reaches_nobody() {
    let site = Site::new().await;
    let helper = site.staff("helper", Staff::Moderator).await;
    let class = Class::by(site.sign_up("rude").await, &["Abu"]).await;
    let (rude, harmless) = (&class.teacher, shared(&class.teacher, "b", "harmless").await);
    set(&class, "b").await;
    report(&helper, &shared(rude, "a", "abuse").await).await;
    site.skip_days(5).await;
    let fields = json!({"text": reported_id(&helper).await, "password": PASSWORD});
    helper.act("remove-study", fields).await.json(200);

    save(rude, "copy", "s", "abuse!").await.json(200);
    let work = json!({"kind": "study", "subject": "copy"});
    class.post("work", work).await.is_problem(403, "study-removed");
    save(rude, "b", "s2 s1", "abuse!").await.json(200);
    is_missing(&helper, &harmless).await;
    assert_eq!(site.count("work").await, 0);
    shared(&helper, "a", "somebody else's").await;

    site.skip_days(29).await;
    let rude = site.sign_in("rude").await;
    share(&rude, "copy").await.is_problem(403, "study-removed");
    site.skip_days(2).await;
    share(&rude, "b").await.json(200);
    share(&rude, "a").await.is_problem(403, "study-removed");
}

#[tokio::test]
async fn a_reported_text_outlasts_its_author_and_goes_with_its_reports() {
    let site = Site::new().await;
    let (helper, rude) = (site.staff("helper", Staff::Moderator).await, site.sign_up("rude").await);
    report(&site.sign_up("mita").await, &shared(&rude, "a", "abuse").await).await;
    rude.post("/me/delete", json!({"password": PASSWORD})).await;
    let copy = format!("/moderation/studies/{}", reported_id(&helper).await);
    assert_eq!(read(&helper, &copy).await, record("abuse"));
    helper.act("dismiss-reports", json!({"player": "rude"})).await.json(200);
    is_missing(&helper, &copy).await;
}

#[tokio::test]
async fn work_is_read_by_its_class_alone_and_a_pupil_reads_no_strangers_study() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Abu"]).await;
    let (pupil, other) = (class.pupil(&site, 0).await, site.sign_up("other").await);
    let link = shared(&class.teacher, "a", "lesson").await;
    let work = set(&class, "a").await;
    assert_eq!(set(&class, "a").await, work);
    assert_eq!(pupil.get("/me/class").await.json(200)["work"][0]["study"]["title"], "ফাঁদ <b>");
    assert_eq!(read(&pupil, &link).await, record("lesson"));
    class.teacher.delete("/me/studies/a/link").await.json(200);
    assert_eq!(pupil.get(&work).await.json(200)["work"], true);
    is_missing(&other, &work).await;
    pupil.get(&shared(&other, "b", "").await).await.is_problem(403, "pupil");
    let theirs = json!({"kind": "study", "subject": "b"});
    class.post("work", theirs).await.is_problem(404, "study-not-found");
    save(&pupil, "a", "s", "").await.json(200);
    share(&pupil, "a").await.is_problem(403, "pupil");
    pupil.save_progress(json!({"studied": {"done": ["x"]}})).await.json(200);
    assert_eq!(class.state().await["pupils"][0]["progress"]["studied"]["done"][0], "x");
}

#[tokio::test]
async fn work_ends_with_its_study_or_with_its_authors_place_in_the_class() {
    let site = Site::new().await;
    let helper = site.staff("helper", Staff::Moderator).await;
    let endings = ["deleted", "removed", "banned", "left", "erased"];
    for (ending, name) in endings.into_iter().zip(["mita", "robi", "tuli", "lata", "rafi"]) {
        let class = Class::by(site.sign_up(name).await, &["Abu"]).await;
        let (teacher, pupil) = (&class.teacher, class.pupil(&site, 0).await);
        class.add_teacher(&helper).await;
        let link = shared(teacher, "a", "").await;
        let work = set(&class, "a").await;
        let before = pupil.me().await;
        match ending {
            "deleted" => drop(teacher.delete("/me/studies/a").await),
            "removed" => {
                report(&helper, &link).await;
                let fields = json!({"text": reported_id(&helper).await, "password": PASSWORD});
                helper.act("remove-study", fields).await.json(200);
                let again = json!({"kind": "study", "subject": "a"});
                class.post("work", again).await.is_problem(403, "study-removed");
            }
            "banned" => site.operator().await.ban(name).await.map(drop).unwrap(),
            "left" => drop(teacher.delete(&format!("{}/teachers/{name}", class.route)).await),
            _ => drop(teacher.post("/me/delete", json!({"password": PASSWORD})).await),
        }
        is_missing(&pupil, &work).await;
        assert_eq!(pupil.get("/me/class").await.json(200)["work"], json!([]), "{ending}");
        assert_ne!(pupil.me().await, before, "{ending}");
    }
    assert_eq!(site.count("work").await, 0);
}
