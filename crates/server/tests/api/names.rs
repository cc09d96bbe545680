//! Names as people type them.

use crate::harness::{PASSWORD, Site};

const SONU_IN_TWO_SIGNS: &str = "स\u{93e}\u{947}नू";

#[tokio::test]
async fn ordinary_names_are_accepted_and_found_again() {
    let site = Site::new().await;
    for (name, typed) in [("Md. Rahim", "md. rahim"), ("O'Brien", "O’Brien"), ("শ্রী", "শ্রী")]
    {
        site.sign_up(name).await;
        assert_eq!(site.try_sign_in(typed, PASSWORD).await.json(200)["name"], name);
        assert_eq!(site.stranger().get(&format!("/players/{typed}")).await.json(200)["name"], name);
    }
}

#[tokio::test]
async fn a_name_that_looks_like_another_is_taken() {
    let site = Site::new().await;
    site.pair().await;
    site.sign_up("सोनू").await;
    for name in [SONU_IN_TWO_SIGNS, "mit\u{430}", "MlTA"] {
        site.try_sign_up(name, PASSWORD).await.is_problem(409, "name-taken");
        site.operator().await.rename("রবি", name).await.unwrap_err();
    }
    assert_eq!(site.try_sign_in(SONU_IN_TWO_SIGNS, PASSWORD).await.json(200)["name"], "सोनू");
    // The operator must not ban one player by the name of another.
    site.operator().await.ban("mlta").await.unwrap_err();
}

#[tokio::test]
async fn older_accounts_that_look_alike_each_keep_their_own_name() {
    let site = Site::new().await;
    site.sign_up("सोनू").await;
    site.sign_up("twin").await;
    let twin = SONU_IN_TWO_SIGNS;
    site.run(&format!(
        "UPDATE players SET name = '{twin}', name_key = '{twin}', name_shape = NULL WHERE name = 'twin'"
    ))
    .await;
    let site = site.restart(0, &mut []).await;
    assert_eq!(site.count("players WHERE name_shape IS NULL").await, 0);
    for name in ["सोनू", twin] {
        assert_eq!(site.try_sign_in(name, PASSWORD).await.json(200)["name"], name);
    }
    site.operator().await.ban(twin).await.unwrap();
    site.try_sign_in("सोनू", PASSWORD).await.json(200);
}
