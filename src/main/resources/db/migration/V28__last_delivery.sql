-- How the last attempt to send went on each channel, for the admin's status page.
create table last_delivery (
  channel     text collate "C" primary key,
  at          timestamptz not null,
  -- Null if the message was sent.
  failure     text
);
