use crate::InputError;
use crate::json::{Field, Json};

/// The highest level that any skill may have.
pub(crate) const LEVEL_LIMIT: u32 = 255;

/// Values that each hold from their level until the next. It is empty where a skill has no such figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ByLevel<T>(Vec<(u32, T)>);

impl<T> Default for ByLevel<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> ByLevel<T> {
    /// From values at rising levels. The first also serves for the levels before it.
    pub(crate) fn from_levels(values: impl IntoIterator<Item = (u32, T)>) -> Self {
        let mut steps: Vec<_> = values.into_iter().collect();
        steps.dedup_by(|next, held| next.1 == held.1 || next.0 == held.0);
        if let Some(first) = steps.first_mut() {
            first.0 = 1;
        }
        Self(steps)
    }

    pub(crate) fn at(&self, level: u32) -> Option<T> {
        self.0.iter().rev().find(|(from, _)| *from <= level).map(|&(_, value)| value)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn read(field: &Field, value: impl Fn(&Field) -> Result<T, InputError>) -> Result<Self, InputError> {
        let steps = field.each(LEVEL_LIMIT as usize, "levels", |step| {
            let pair = step.tuple(2, "a pair, [level, value]")?;
            Ok((pair[0].number_in(1, LEVEL_LIMIT)?, value(&pair[1])?))
        })?;
        if steps.first().is_some_and(|first| first.0 != 1) || steps.windows(2).any(|pair| pair[0].0 >= pair[1].0) {
            return Err(field.wrong("the levels must start at 1 and rise"));
        }
        Ok(Self(steps))
    }

    pub(crate) fn json<'a>(&self) -> Json<'a>
    where
        T: Into<Json<'a>>,
    {
        Json::list(self.0.iter().map(|&(level, value)| Json::List(vec![level.into(), value.into()])))
    }
}
