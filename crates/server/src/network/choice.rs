//! What the operator has chosen for this machine. It is a file and not a row, so that a backup
//! which is restored elsewhere opens no other machine to its network.

use std::{fs, io, net::IpAddr, path::Path};

use serde::{Deserialize, Serialize};

use super::{Interface, Reach};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Choice {
    /// Whether the site is for a classroom, once that has been answered.
    pub classroom: Option<bool>,
    pub picked: Option<Picked>,
}

/// The address that was picked among several.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Picked {
    pub name: String,
    pub address: IpAddr,
}

impl Choice {
    /// A file that cannot be read counts as no answer, which keeps the site to this machine.
    pub fn read(file: &Path) -> Choice {
        let read = || io::Result::Ok(serde_json::from_slice(&fs::read(file)?)?);
        read().unwrap_or_else(|error| {
            if error.kind() != io::ErrorKind::NotFound {
                tracing::warn!("{} cannot be read, and is ignored: {error}", file.display());
            }
            Choice::default()
        })
    }

    pub fn save(&self, file: &Path) -> io::Result<()> {
        file.parent().map_or(Ok(()), sholo_guti_store::backup::create_folder)?;
        let draft = file.with_extension("new");
        fs::write(&draft, serde_json::to_vec(self)?)?;
        fs::rename(draft, file)
    }

    /// Whether the site is for a classroom, unless the server's flags decide that.
    pub fn answer(&self, reach: Reach) -> Option<bool> {
        self.classroom.filter(|_| reach == Reach::Chosen)
    }

    /// The address to give out. The picked network may have given the machine another since.
    pub fn among(&self, reachable: &[Interface]) -> Option<IpAddr> {
        let picked = self.picked.as_ref().and_then(|Picked { name, address }| {
            let same = reachable.iter().find(|interface| interface.address == *address);
            same.or_else(|| reachable.iter().find(|interface| interface.name == *name))
        });
        let likeliest = || reachable.first().filter(|interface| !interface.is_virtual);
        picked.or_else(likeliest).map(|interface| interface.address)
    }
}
