//! The operator's choice between this computer and a classroom, and of the address for its phones.

use std::net::IpAddr;

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::SiteOperator;
use crate::{
    http::{
        Shared, Site,
        arrival::Arrival,
        extract::Body,
        problem::{Code, Problem},
    },
    network::{ChoiceError, Reach, Reachability},
};

/// Who can reach the node that answers.
#[derive(Serialize, ToSchema)]
pub struct Network {
    /// Players come by a domain or through a proxy, so there is nothing to choose.
    public: bool,
    /// Whether other devices can connect. Null while that has not been answered, and they cannot.
    #[schema(required)]
    classroom: Option<bool>,
    /// Whether the server's flags decide `classroom`.
    set_by_flags: bool,
    /// Whether this request came from the server's own machine, where alone a choice can be made.
    on_this_computer: bool,
    /// The machine's addresses that phones might reach, the likeliest first.
    addresses: Vec<NetworkAddress>,
    /// The one that is given out.
    #[schema(required)]
    address: Option<String>,
    port: u16,
}

#[derive(Serialize, ToSchema)]
struct NetworkAddress {
    /// What the system calls the network.
    name: String,
    address: String,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct NetworkChoice {
    #[schema(nullable = false)]
    classroom: Option<bool>,
    /// One of `addresses`. If its network later gives the machine another, that one is followed.
    #[schema(value_type = Option<String>, nullable = false)]
    address: Option<IpAddr>,
}

/// Whether phones can reach this machine, and where.
#[utoipa::path(get, path = "/moderation/network", security(("cookie" = [])), responses(
    (status = 200, description = "How it is now.", body = Network),
    (status = 403, description = "You are no operator."),
))]
pub async fn network(State(site): Shared, arrival: Arrival, _: SiteOperator) -> Json<Network> {
    show(&site, arrival).await
}

/// Open the site to a classroom or close it, or pick its address. The machine remembers it.
#[utoipa::path(put, path = "/moderation/network", request_body = NetworkChoice, security(("cookie" = [])), responses(
    (status = 200, description = "It is so already.", body = Network),
    (status = 403, description = "You are no operator, or are not at the server's own machine."),
    (status = 422, description = "The server's flags decide it, or that is not one of the addresses."),
    (status = 503, description = "The port could not be opened, or the choice could not be written."),
))]
pub async fn choose_network(
    State(site): Shared,
    arrival: Arrival,
    _: SiteOperator,
    Body(NetworkChoice { classroom, address }): Body<NetworkChoice>,
) -> Result<Json<Network>, Problem> {
    if arrival != Arrival::Local {
        let detail = "this is chosen only on the server's own machine";
        return Err(Problem::new(Code::NotThisComputer, detail));
    }
    site.network.choose(classroom, address).await.map_err(|error| match error {
        ChoiceError::SetByFlags | ChoiceError::NotReachable(_) => {
            Problem::new(Code::InvalidBody, error.to_string())
        }
        ChoiceError::Listen(..) | ChoiceError::Save(..) => {
            tracing::error!("{error}");
            Problem::new(Code::Unavailable, error.to_string())
        }
    })?;
    Ok(show(&site, arrival).await)
}

async fn show(site: &Site, arrival: Arrival) -> Json<Network> {
    let Reachability { reach, bound, answer, interfaces, address } =
        site.network.reachability().await;
    let addresses = interfaces.into_iter().map(|interface| NetworkAddress {
        name: interface.name,
        address: interface.address.to_string(),
    });
    Json(Network {
        public: reach == Reach::Public,
        classroom: if reach == Reach::Chosen { answer } else { Some(!bound.ip().is_loopback()) },
        set_by_flags: reach != Reach::Chosen,
        on_this_computer: arrival == Arrival::Local,
        addresses: addresses.collect(),
        address: address.map(|address| address.to_string()),
        port: bound.port(),
    })
}
