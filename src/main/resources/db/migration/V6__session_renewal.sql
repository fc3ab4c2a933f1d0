-- When renewals of a single sign-on session began to fail. It is null while they succeed.
alter table session add column unrenewed_since timestamptz;
