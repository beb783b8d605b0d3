//! Latency, and who judges a hit under it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::common::file::is_default;

/// Who decides, in a game over a network.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Judge {
    Screen,
    #[default]
    Server,
    Rewound,
}

impl Judge {
    pub fn name(self) -> &'static str {
        match self {
            Self::Screen => "The attacker's screen",
            Self::Server => "The server, now",
            Self::Rewound => "The server, rewound",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Network {
    /// Ticks by which the attacker's picture of a defender is older than the server's, when the
    /// attack gets there.
    pub latency: i64,
    /// The most ticks that the server will go back.
    #[serde(skip_serializing_if = "is_default")]
    pub rewind_limit: Option<i64>,
    pub judge: Judge,
}

impl Network {
    /// How many ticks old the defenders are, as the judge sees them.
    pub fn lag(self) -> i64 {
        match self.judge {
            Judge::Screen => self.latency,
            Judge::Server => 0,
            Judge::Rewound => self.latency.min(self.rewind_limit.unwrap_or(self.latency)),
        }
    }
}
