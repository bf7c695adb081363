//! Lists of values that an op only hands between its operands, regions and results, and that can be shortened.

use smallvec::SmallVec;

use crate::define::{Declaration, Traits};
use crate::ir::{OpRef, Use, ValueRef};

/// Lists of equal length whose entries at one position stand for the same variable. Each list runs to the end of the
/// operands, arguments or results that it is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    /// Whether the op's last operands send values.
    pub operands: bool,
    /// The region whose exits send values, or `None` if those of every region do.
    pub exits_of: Option<usize>,
    /// How many operands of an exit come before those.
    pub first_exit_operand: usize,
    /// The region whose last arguments receive values.
    pub arguments_of: Option<usize>,
    /// Whether the op's results receive values.
    pub results: bool,
}

impl Channel {
    /// From the exits of every region to the results, as in a conditional.
    pub const YIELDED: Self =
        Self { operands: false, exits_of: None, first_exit_operand: 0, arguments_of: None, results: true };
    /// From the operands, around the first region, to the results, as in a counting loop.
    pub const CARRIED: Self = Self { operands: true, arguments_of: Some(0), ..Self::YIELDED };
}

/// One position of a [`Channel`].
#[derive(Clone, Debug)]
pub struct ChannelVariable<'a> {
    /// The operands that give it a value.
    pub senders: SmallVec<[Use<'a>; 2]>,
    /// The arguments and results that hold one of those values.
    pub receivers: SmallVec<[ValueRef<'a>; 2]>,
}

struct Channels(&'static [Channel]);

impl Declaration {
    /// The op does nothing with the values in `channels` but pass them on, and stays valid if one position is
    /// dropped from all lists of a channel.
    pub fn channels(self, channels: &'static [Channel]) -> Self {
        self.implement(Channels(channels))
    }
}

impl<'a> OpRef<'a> {
    /// Each position of each of the op's channels, but for those whose exits don't all send the same list.
    pub fn channel_variables(self) -> Vec<ChannelVariable<'a>> {
        let channels = self.interface::<Channels>().map_or(&[][..], |channels| channels.0);
        channels.iter().filter_map(|channel| self.variables_of(channel)).flatten().collect()
    }

    fn variables_of(self, channel: &Channel) -> Option<Vec<ChannelVariable<'a>>> {
        let regions = self.regions().enumerate().filter(|(index, _)| channel.exits_of.is_none_or(|own| own == *index));
        let mut senders: SmallVec<[OpRef<'a>; 2]> = regions.flat_map(|(_, region)| region.exits()).collect();
        let count = senders.first()?.operands().len().checked_sub(channel.first_exit_operand)?;
        let fits = |exit: &OpRef<'_>| {
            exit.has(Traits::TERMINATOR)
                && exit.operands().len() == channel.first_exit_operand + count
                && exit.def().dialect() == self.def().dialect()
        };
        if !senders.iter().all(fits) || (channel.results && self.results().len() != count) {
            return None;
        }
        senders.extend(channel.operands.then_some(self));
        let arguments = channel.arguments_of.map(|region| self.region(region).arguments());
        let lists = || arguments.into_iter().chain(channel.results.then(|| self.results()));
        let variable = |from_end: usize| {
            let sender = |&user: &OpRef<'a>| Some(Use { user, index: user.operands().len().checked_sub(from_end)? });
            Some(ChannelVariable {
                senders: senders.iter().map(sender).collect::<Option<_>>()?,
                receivers: lists().map(|list| list.get(list.len().checked_sub(from_end)?)).collect::<Option<_>>()?,
            })
        };
        (1..=count).rev().map(variable).collect()
    }
}
